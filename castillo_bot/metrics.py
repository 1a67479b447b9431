"""Prometheus metrics and a health check."""

from collections.abc import Callable

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, Histogram, generate_latest

INTERACTIONS = Counter("castillo_interactions", "Commands and presses, by how they ended.", ["outcome"])
ANSWER_SECONDS = Histogram(
    "castillo_answer_seconds",
    "From hearing of an interaction until Discord took its first answer.",
    buckets=(0.005, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5, 3),
)
MOVES = Counter("castillo_moves", "Moves saved.", ["mode"])
GAMES = Counter("castillo_games", "Games and lobbies that ended, by how.", ["mode", "status"])
_CALLS = Counter("castillo_discord_calls", "Calls to Discord, by whether the global limit counts them.", ["limited"])
LIMITED_CALLS, TOKEN_CALLS = _CALLS.labels("yes"), _CALLS.labels("no")
FAILED_CALLS = Counter("castillo_discord_failures", "Calls to Discord that failed, by what that meant.", ["kind"])
TABLES = Gauge("castillo_tables", "Tables in this process's memory.")


async def serve(host: str, port: int, trouble: Callable[[], str | None]) -> web.AppRunner:
    """`trouble` says what is wrong, if anything."""

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def health(_: web.Request) -> web.Response:
        found = trouble()
        return web.Response(text=f"{found or 'ok'}\n", status=503 if found else 200)

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError:
        await runner.cleanup()
        raise
    return runner
