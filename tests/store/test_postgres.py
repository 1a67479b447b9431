import asyncio
from contextlib import AsyncExitStack, suppress
from datetime import date
from random import Random

import pytest

from castillo_bot.host.host import Host
from castillo_bot.host.limits import Limits
from castillo_bot.host.timing import Timing
from castillo_bot.store import games, lost_time, players, postgres, retention, servers
from castillo_bot.store.connect import open_database
from castillo_bot.store.database import StoreError, fetch_value
from castillo_bot.store.games import Stage
from tests.clocks import ManualClock
from tests.host.tables import play_until, started
from tests.postgres import PASSWORD, cluster, run_sql
from tests.store.rows import add_game, rating


@pytest.fixture
def kind():
    return "postgres"


class Network:
    """Stands between a store and the server, and loses things without telling either."""

    def __init__(self):
        self.era, self.lose_answer_to, self.silent = 0, None, False

    async def carry(self, from_store, to_store):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", cluster().port)
        era, doomed = self.era, False

        async def up():
            nonlocal doomed
            while (data := await from_store.read(1 << 16)) and era == self.era:
                if self.lose_answer_to and self.lose_answer_to in data:
                    self.lose_answer_to, doomed = None, True
                if not self.silent:
                    to_server.write(data)

        async def down():
            while (data := await from_server.read(1 << 16)) and not doomed:
                to_store.write(data)

        async def until_cut(direction):
            with suppress(OSError, asyncio.CancelledError):
                await direction
            to_store.close()
            to_server.close()

        with suppress(asyncio.CancelledError):
            await asyncio.gather(until_cut(up()), until_cut(down()))


@pytest.fixture
async def far(connect, setting):
    network = Network()
    server = await asyncio.start_server(network.carry, "127.0.0.1")
    database = await connect(setting.replace(f":{cluster().port}/", f":{server.sockets[0].getsockname()[1]}/"))
    await add_game(database)
    yield database, network
    server.close()


def move(queries, version=1, game=1):
    return games.advance(queries, game, version, "s", "move\n", games.Tracking(), 2)


async def fill_pool(database):
    await asyncio.gather(*(database.fetch("SELECT pg_sleep(0.02)") for _ in range(postgres.CONNECTIONS)))


async def someone_waits(database):
    while not await fetch_value(database, "SELECT COUNT(*) FROM pg_locks WHERE NOT granted"):  # noqa: ASYNC110
        await asyncio.sleep(0.005)


@pytest.mark.parametrize("crash", [False, True])
async def test_a_move_made_during_a_restart_waits_for_it_and_counts_once(database, monkeypatch, crash):
    monkeypatch.setattr(postgres, "_OUTAGE_SECONDS", 60)
    await add_game(database)
    await fill_pool(database)
    async with cluster().stopped(crash=crash):
        moving = asyncio.create_task(move(database))
        await asyncio.sleep(0.05)
        assert not moving.done()
    assert await moving
    assert (await games.load(database, 1)).log == "move\n"


async def test_a_long_outage_refuses_and_then_heals(database, monkeypatch):
    monkeypatch.setattr(postgres, "_OUTAGE_SECONDS", 0.1)
    await add_game(database)
    async with cluster().stopped():
        for _ in range(2 * postgres.CONNECTIONS):
            with pytest.raises(StoreError, match="cannot be reached"):
                await move(database)
    assert await move(database)


async def test_connections_that_died_unnoticed_cost_no_read_write_or_transaction(far):
    database, network = far

    async def in_transaction():
        async with database.transaction() as queries:
            return await move(queries, 2)

    for use in (lambda: games.revision(database, 1), lambda: move(database), in_transaction):
        await fill_pool(database)
        network.era += 1
        assert await use()
    assert (await games.load(database, 1)).log == "move\n" * 2


async def test_a_write_whose_answer_is_lost_is_neither_doubled_nor_taken_for_a_conflict(far):
    database, network = far
    network.lose_answer_to = b"move\n"
    with pytest.raises(StoreError, match="lost during a write"):
        await move(database)
    assert (await games.load(database, 1)).log == "move\n"


async def test_a_transaction_cut_in_the_middle_leaves_nothing(far):
    database, network = far

    async def end_game():
        async with database.transaction() as queries:
            await move(queries)
            network.era += 1
            await games.set_tally(queries, 1, 1)

    with pytest.raises(StoreError):
        await end_game()
    assert await move(database)


async def test_a_silent_server_is_given_up_on(far, monkeypatch):
    database, network = far
    with monkeypatch.context() as impatient:
        impatient.setattr(postgres, "_TIMEOUT_SECONDS", 0.1)
        network.silent = True
        with pytest.raises(StoreError, match="did not answer in time"):
            await move(database)
    network.silent, network.era = False, 1
    assert await move(database)


async def test_an_exhausted_pool_refuses_and_leaks_no_connection(database, monkeypatch):
    for _ in range(2):
        async with AsyncExitStack() as held:
            for _ in range(postgres.CONNECTIONS):
                await held.enter_async_context(database.transaction())
            with monkeypatch.context() as impatient:
                impatient.setattr(database, "_connect_seconds", 0.05)
                with pytest.raises(StoreError, match="did not answer in time"):
                    await games.count_open(database)
        sleepers = [asyncio.create_task(database.fetch("SELECT pg_sleep(1)")) for _ in range(12)]
        await asyncio.sleep(0.02)
        for sleeper in sleepers:
            sleeper.cancel()
        await asyncio.wait(sleepers)
    assert all(await asyncio.gather(*(add_game(database, game) for game in range(1, 101))))


async def _erase(database):
    async with database.transaction() as queries:
        await players.erase(queries, 7)


async def _purge(database):
    await retention.purge(database, 5, date(1970, 1, 1))


@pytest.mark.parametrize(
    "rival",
    [_erase, _purge, lambda store: lost_time.give_back(store, 0, 1, 5, 6)],
    ids=["erasure", "purge", "outage"],
)
async def test_counting_a_game_deadlocks_with_nothing(connect, setting, database, rival):
    other = await connect(setting)
    for user in (8, 7):
        await add_game(database, user - 6, users=[user])
        await players.save_figures(database, user, 10, "{}", 1)
        await players.save_rating(database, rating(user), 1)
    async with database.transaction() as counting:
        # The database picks the first to notice a deadlock as its victim: here, that will be the count.
        await counting.execute("SET LOCAL deadlock_timeout = 1")
        await servers.next_tally(counting, 10)
        await move(counting, game=2)
        await games.set_stage(counting, 2, Stage.ENDING, 9)
        await players.save_figures(counting, 7, 10, "{}", 9)
        running = asyncio.create_task(rival(other))
        # The purge touches no row of someone who has a game, so it has nothing to wait for.
        await (running if rival is _purge else someone_waits(database))
        await players.save_rating(counting, rating(7), 9)
        await players.save_figures(counting, 8, 10, "{}", 9)
        await players.save_rating(counting, rating(8), 9)
    await running
    assert await players.ratings_of(database, 8) == [rating(8)]
    assert await players.ratings_of(database, 7) == ([] if rival is _erase else [rating(7)])


async def test_a_closed_store_refuses(database):
    await database.close()
    with pytest.raises(StoreError):
        await games.count_open(database)


async def test_a_full_disk_is_a_store_error(database, setting):
    await add_game(database)
    await run_sql(
        setting,
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE disk_full USING MESSAGE = 'No space left', DETAIL = NEW.log; END $$;"
        "CREATE TRIGGER no_room BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION no_room()",
    )
    with pytest.raises(StoreError, match=r"^No space left$"):
        await move(database)
    assert await games.revision(database, 1) == 1


async def test_a_database_that_cannot_serve_says_why_and_hides_the_password(setting):
    await (await open_database(setting)).close()
    for url, cause in [
        (setting.replace(PASSWORD, f"{PASSWORD}x"), "authentication failed"),
        (cluster().url("missing"), "does not exist"),
        (f"{setting}&default_transaction_read_only=on", "read-only"),
        (f"{setting}&sslmode=perhaps", "sslmode has a value"),
        (setting.replace(f":{cluster().port}", ":port"), "not of the form"),
        (await cluster().new_database("ENCODING 'LATIN1' TEMPLATE template0"), "cannot hold emoji"),
    ]:
        with pytest.raises(StoreError, match=cause) as caught:
            await open_database(url)
        assert PASSWORD not in str(caught.value)


@pytest.mark.parametrize(
    "parameters",
    [
        "connect_timeout=10",
        "connect_timeout=0",
        "sslmode=prefer&channel_binding=prefer&gssencmode=disable",
        "keepalives=1&keepalives_idle=30&",
        "application_name=bot&options=-c%20work_mem%3D1MB",
    ],
)
async def test_a_hosted_databases_url_connects_and_keeps_its_other_parameters(connect, setting, parameters):
    database = await connect(f"{setting}&{parameters}")
    assert await fetch_value(database, "SELECT current_schema()") == setting.rpartition("=")[2]


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ("sslmode=require&channel_binding=require", "channel_binding: remove it"),
        ("gssencmode=require", "gssencmode: remove it"),
        ("require_auth=scram-sha-256", "require_auth: remove it"),
        ("ssl=true", "ssl: remove it"),
        ("pgbouncer=true", '"pgbouncer": remove it'),
        ("connect_timeout=soon", "connect_timeout must be a whole number"),
        ("sslmode=require", "offers no encryption"),
        ("sslrootcert=system", "offers no encryption"),
        ("sslmode=strict", "sslmode has a value"),
        ("sslmode=verify-full", "needs sslrootcert"),
        ("sslmode=verify-full&sslrootcert=absent.pem", "sslrootcert names no file"),
    ],
)
async def test_a_parameter_that_cannot_be_honoured_is_named(setting, parameters, cause, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(StoreError, match=cause) as caught:
        await open_database(f"{setting}&{parameters}")
    assert PASSWORD not in str(caught.value)


async def test_a_demand_for_security_in_the_environment_is_warned_of(connect, setting, monkeypatch, caplog):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    await connect(setting)
    assert "cannot honour PGCHANNELBINDING" in caplog.text


@pytest.mark.parametrize("ends_the_game", [False, True])
async def test_a_move_whose_answer_is_lost_is_not_reported_as_unsaved(far, ends_the_game):
    database, network = far
    host = Host(database, Timing(), ManualClock(), Limits(), Random(0))
    game = (await started(host, "veloz")).table.id
    network.lose_answer_to = b"COMMIT" if ends_the_game else b'"reveal"'
    session = await play_until(host, game, lambda game: game.finished if ends_the_game else game.moves)
    assert network.lose_answer_to is None
    assert (await games.load(database, game)).log.count('"do"') == session.moves_made > 0
    await host.stop()
