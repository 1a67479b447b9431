"""Every query, on both databases."""

import asyncio
from datetime import date

import pytest

from castillo_bot.store import games, leases, players, retention, seasons, servers
from castillo_bot.store.database import StoreError
from castillo_bot.store.games import Stage, Tracking
from tests.store.rows import LARGEST, ODD, add_game, contents, fill, rating


async def test_a_channel_holds_one_open_game_at_a_time(database):
    assert await add_game(database, 1, channel=5)
    assert not await add_game(database, 2, channel=5)
    assert not await add_game(database, 1, channel=6)
    assert await games.open_at(database, 5) == 1
    await games.set_stage(database, 1, Stage.ENDING, 2)
    assert await games.open_at(database, 5) is None
    assert await add_game(database, 2, channel=5)


async def test_a_write_names_the_version_it_read_and_appends_to_the_log(database):
    await add_game(database)
    assert await games.advance(database, 1, 1, "second", "a\n", Tracking(9), 2)
    assert not await games.advance(database, 1, 1, "stale", "x\n", Tracking(9), 2)
    assert await games.advance(database, 1, 2, "third", "b\n", Tracking(), 3)
    assert await games.load(database, 1) == (1, "open", 3, 3, "third", "deck", "a\nb\n", "", Tracking())
    assert (await games.load(database, 2), await games.revision(database, 2)) == (None, None)


async def test_of_processes_racing_for_a_version_a_channel_or_a_tally_one_wins(connect, setting):
    stores = await asyncio.gather(*(connect(setting) for _ in range(3)))
    opened = await asyncio.gather(*(add_game(each, n + 1, channel=5) for n, each in enumerate(stores)))
    game = opened.index(True) + 1
    moved = await asyncio.gather(*(games.advance(each, game, 1, "s", "move\n", Tracking(), 2) for each in stores * 2))

    async def tally(store):
        async with store.transaction() as queries:
            return await servers.next_tally(queries, 10)

    assert (sum(opened), sum(moved), (await games.load(stores[0], game)).log) == (1, 1, "move\n")
    assert sorted(await asyncio.gather(*map(tally, stores * 2))) == [1, 2, 3, 4, 5, 6]


async def test_a_pen_has_one_holder_until_it_is_given_back_or_its_time_is_up(database):
    assert await leases.take(database, "board", 1, now=0, until=10)
    assert await leases.take(database, "board", 1, now=0, until=10), "a repeat is harmless"
    assert await leases.take(database, "hand", 2, now=0, until=10)
    await leases.release(database, "board", 2)
    await leases.keep_pulse(database, 1, now=5, until=20)
    assert not await leases.take(database, "board", 2, now=19, until=30)
    assert await leases.take(database, "board", 2, now=20, until=30)
    await leases.keep_pulse(database, 1, now=20, until=70)
    await leases.release(database, "board", 1)
    assert not await leases.take(database, "board", 3, now=29, until=40)
    await leases.release(database, "board", 2)
    assert await leases.take(database, "board", 3, now=29, until=40)


async def test_a_pulse_keeps_all_its_holders_leases_and_no_others(database):
    holder = 2**63 - 1
    await leases.keep_pulse(database, holder, now=0, until=30)
    for message, whose in (("board", holder), ("hand", holder), ("other", 1)):
        assert await leases.take(database, message, whose, now=0, until=10)
    taken = [await leases.take(database, message, 2, now=20, until=30) for message in ("board", "hand", "other")]
    assert taken == [False, False, True]
    await leases.stop_pulse(database, holder)
    assert await leases.take(database, "board", 2, now=20, until=30)


async def test_games_are_found_by_server_user_and_stage(database):
    for game, guild, users in [(1, 10, [7, 8]), (2, 10, [7]), (3, 11, [7]), (4, 10, [7]), (5, 10, [8])]:
        await add_game(database, game, guild=guild, users=users)
    await games.set_stage(database, 2, Stage.ENDING, 2)
    await games.set_stage(database, 4, Stage.DAMAGED, 2)
    assert sorted(await games.open_in_pool(database, 10)) == [1, 5]
    assert await games.open_of_user(database, 7) == [3, 1]
    assert await games.of_user(database, 7) == [1, 2, 3, 4]
    assert await games.damaged_of_user(database, 7) == await games.in_stage(database, Stage.DAMAGED) == [4]
    assert await games.count_open(database) == 3
    assert (await games.revision(database, 1), await games.revision(database, 4)) == (1, None)


async def test_counted_games_keep_the_order_of_their_counting(database):
    for game, tally in [(1, 2), (2, 1), (3, 3), (4, None)]:
        await add_game(database, game, channel=5)
        await games.advance(database, game, 1, f"state {game}", "", Tracking(), 2)
        await games.set_stage(database, game, Stage.ENDED, 2)
        if tally:
            await games.set_tally(database, game, tally)
    assert await games.counted_in_guild(database, 10) == [2, 1, 3]
    assert await games.recent_at(database, 5, 2) == ["state 3", "state 1"]


async def test_a_game_waits_if_it_is_due_undrawn_or_ending(database):
    for game, due in [(1, 5), (2, 50), (3, None), (4, None), (5, 5)]:
        await add_game(database, game, due=due)
    await database.execute("UPDATE games SET drawn = 1 WHERE id IN (1, 2, 4)")
    await games.set_stage(database, 4, Stage.ENDING, 2)
    await games.set_stage(database, 5, Stage.ENDED, 2)
    waiting = sorted(await games.waiting(database, 10, 2, 10))
    assert waiting == [(1, 10, 1, 5, False, 1.5), (3, 10, 1, None, True, 1.5), (4, 10, 1, None, True, 1.5)]
    assert sorted(await games.waiting(database, 0, 2, 10)) == waiting
    assert await games.waiting(database, 10, 1, 10) == waiting[:1]
    assert await games.waiting(database, 0, 1, 10) == []


async def test_old_games_go_in_batches_with_their_seats(database):
    for game in range(1, 6):
        await add_game(database, game, users=[7])
    for game, ended in [(1, 1), (2, 2), (3, 3), (4, 99), (1, 99)]:
        await games.set_stage(database, game, Stage.ENDED, ended)
    assert [await games.delete_ended_before(database, 10, 2) for _ in range(3)] == [2, 1, 0]
    await games.delete(database, 5)
    assert await games.of_user(database, 7) == [4]


async def test_ratings_are_exact_and_ranked_within_a_server_and_mode(database):
    ana, bruno, tied = rating(1, points=900), rating(3, points=1100), rating(2, points=1100)
    for each in (rating(1, points=5000), ana, bruno, tied, rating(1, 11), rating(4, mode="memorion", points=9999)):
        await players.save_rating(database, each, 2)
    pages = [await seasons.of_all_time(database, 10, "veloz", lines) for lines in (slice(0, 1), slice(1, 9))]
    assert [[(each.user, each.place) for each in page] for page in pages] == [[(2, 1)], [(3, 1), (1, 3)]]
    assert [await seasons.rated(database, 10, "veloz", user) for user in (1, 4)] == [pages[1][1], None]
    assert [await seasons.count_rated(database, 10, "veloz", up_to) for up_to in (2, 11)] == [2, 3]
    assert (await players.rating(database, 1, 10, "veloz"), await players.rating(database, 9, 10, "veloz")) == (
        ana,
        None,
    )
    assert sorted(await players.ratings_of(database, 1)) == [ana, rating(1, 11)]


async def test_erasure_takes_one_person_or_the_idle_and_no_one_else(database):
    await add_game(database, users=[1, 3])
    for user, guild, when in [(1, 10, 9), (2, 10, 1), (3, 10, 9), (3, 11, 9)]:
        await players.save_rating(database, rating(user, guild), when)
        await players.save_figures(database, user, guild, "old", 0)
        await players.save_figures(database, user, guild, f"{user}@{guild}", when)
        await players.note_tip(database, user, "tip")
    assert not await players.note_tip(database, 1, "tip")
    await players.erase(database, 1)
    await retention.purge(database, 5, date(1970, 1, 1))
    await database.scrub()
    for user in (1, 2):
        assert not await players.ratings_of(database, user)
        assert not await players.figures(database, user, 10)
        assert not await players.tips_seen(database, user)
        assert not await games.of_user(database, user)
    assert await players.figures_by_guild(database, 3) == {10: "3@10", 11: "3@11"}
    assert sorted(await players.ratings_of(database, 3)) == [rating(3), rating(3, 11)]
    assert await players.tips_seen(database, 3) == {"tip"}


async def test_a_server_keeps_its_language_and_decks(database):
    assert await servers.preferences(database, 10) == (None, None, None)
    await servers.set_language(database, 10, "en")
    for name in ("ñu", "Zeta", "alfa"):
        await servers.add_deck(database, 10, name, f"deck {name}")
    await servers.set_default_deck(database, 10, "ñu")
    assert await servers.preferences(database, 10) == ("en", "ñu", None)
    assert await servers.deck_names(database, 10) == ["Zeta", "alfa", "ñu"]
    assert (await servers.deck(database, 10, "ñu"), await servers.deck(database, 11, "ñu")) == ("deck ñu", None)
    await servers.delete_deck(database, 10, "ñu")
    assert await servers.preferences(database, 10) == ("en", None, None)
    async with database.transaction() as queries:
        await servers.next_tally(queries, 11)
    assert await servers.with_games(database) == [11]


async def test_odd_text_stays_text_and_nul_reads_back_alike(database):
    for name, kept in [(ODD, ODD), ("", ""), ("123", "123"), ("é" * 300_000, "é" * 300_000), ("a\0b", "a\ufffdb")]:
        await players.save_rating(database, rating(LARGEST, name=name), 2)
        assert await players.ratings_of(database, LARGEST) == [rating(LARGEST, name=kept)]
    assert await servers.deck(database, 10, "a\0b") is None


async def test_what_cannot_be_stored_is_a_store_error_that_does_not_quote_it(database):
    await servers.add_deck(database, 10, "name", "secret")
    for guild, name in [(LARGEST + 1, "secret"), (10, "secret\ud800"), (10, "name")]:
        with pytest.raises(StoreError) as caught:
            await servers.add_deck(database, guild, name, "secret")
        assert "secret" not in str(caught.value)
    assert await servers.deck_names(database, 10) == ["name"]


async def test_a_transaction_that_fails_or_is_cancelled_leaves_nothing(database, setting):
    before, written = await contents(setting), asyncio.Event()

    async def write(ending):
        async with database.transaction() as queries:
            await add_game(queries, users=[7])
            written.set()
            await ending(queries)

    with pytest.raises(StoreError):
        await write(lambda queries: queries.execute("INSERT INTO seats VALUES (7, 999)"))
    written.clear()
    task = asyncio.create_task(write(lambda _: asyncio.Event().wait()))
    await written.wait()
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert await contents(setting) == before
    assert await add_game(database)


async def test_a_transaction_lands_whole_with_its_result_or_not_at_all(database, setting):
    before = await contents(setting)

    async def write(seated_at, divisor):
        async with database.transaction() as queries:
            await add_game(queries, users=[7])
            await queries.execute("INSERT INTO seats VALUES (8, ?)", seated_at)
            return await games.count_open(queries) / divisor

    with pytest.raises(StoreError):
        await write(999, 1)
    with pytest.raises(ZeroDivisionError):
        await write(1, 0)
    assert await contents(setting) == before
    assert await write(1, 2) == 0.5
    assert await contents(setting) != before
    assert await games.of_user(database, 8) == [1]


async def test_a_snapshot_neither_sees_nor_stops_later_writes(connect, setting, database):
    await fill(database)
    async with (await connect(setting)).snapshot() as reading:
        assert await games.count_open(reading) == 3
        await games.delete(database, 1)
        assert await games.of_user(reading, 7) == [1, 2, 3]
    assert await games.of_user(database, 7) == [2, 3]


async def test_a_write_that_stays_locked_out_is_refused_and_works_later(connect, setting, database):
    await add_game(database)
    async with (await connect(setting)).transaction() as holder:
        await games.set_tally(holder, 1, 1)
        with pytest.raises(StoreError, match="lock"):
            await games.advance(database, 1, 1, "s", "", Tracking(), 2)
        assert await games.revision(database, 1) == 1
    assert await games.advance(database, 1, 1, "s", "", Tracking(), 2)
