"""Only this machine, and only our own page, may use the sandbox."""

from aiohttp import web
from aiohttp.typedefs import Handler

HOST = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def protect(app: web.Application, port: int) -> None:
    """A foreign Host is how DNS rebinding shows; a foreign Origin is another site's script, websockets included."""
    hosts = {f"{HOST}:{port}", f"localhost:{port}"} | ({HOST, "localhost"} if port == 80 else set())

    @web.middleware
    async def refuse_strangers(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host")
        if host not in hosts or request.headers.get("Origin") not in (None, f"http://{host}"):
            raise web.HTTPForbidden(text=f"The sandbox answers only at http://{HOST}:{port}/ and to its own page.")
        return await handler(request)

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        if not request.path.startswith("/api/"):
            response.headers.update(_HEADERS)

    app.middlewares.append(refuse_strangers)
    app.on_response_prepare.append(add_headers)
