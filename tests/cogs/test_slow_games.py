"""Games whose players are not expected to be watching."""

from collections import Counter

import pytest

from castillo_bot.host.table import Status
from castillo_bot.lobbies.choices import Choices
from castillo_bot.sandbox import Permission
from castillo_bot.store import games
from castillo_bot.upkeep import privacy
from tests.cogs.club import ES, MODES_WITH_HANDS, Party, shows
from tests.host.tables import stop

HOUR, DAY = 3600, 86_400


async def by_days(club, users, start=True, abilities=False):
    if not club.bot:
        await club.start()
    channel = club.discord.add_channel()
    act = await club.command(users[0], channel, "nueva", modo="observador", ritmo="dias", habilidades=abilities)
    party = Party(club, act.id, channel.threads[0], users)
    await party.read()
    for user, verb in [(users[0], "ride"), *((user, "join") for user in users[1:]), *[(users[0], "start")] * start]:
        if not party.table.started:
            await party.press(user, verb)
    return party


def watch_notifications(discord):
    """Whom each new message notifies, and of what."""
    seen = []

    def note(write):
        message = write.message
        if write.kind == "post" and not message.silent and not message.only_for:
            readers = [message.channel.recipient.id] if message.channel.recipient else message.pinged
            seen.extend((reader, news_in(message.text, reader)) for reader in readers)

    discord.observe(note)
    return seen


def news_in(text, reader):
    if "🏆" in text:
        return "end"
    if "⏰" in text:
        return "reminder"
    if "se ha sentado" in text:
        return "joined"
    if "Tu turno acaba" in text and ("Te toca" in text or f"<@{reader}> · " in text):
        return "turn"
    return "missed" if "⌛" in text else "start"


@pytest.mark.parametrize(
    ("mode", "rhythm", "why"),
    [("veloz", "tranquila", "not-in-a-race"), ("veloz", "dias", "not-in-a-race"), ("memorion", "dias", "not-by-days")],
)
async def test_a_mode_that_cannot_have_a_rhythm_says_why(club, discord, mode, rhythm, why):
    await club.start()
    channel = discord.add_channel()
    act = await club.command(discord.add_user("Ana"), channel, "nueva", modo=mode, ritmo=rhythm)
    assert (act.private_reply.text, channel.messages, channel.threads) == (ES(f"no-{why}"), [], [])


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_a_relaxed_turn_is_announced_by_a_new_hand_reminded_once_and_lasts_ten_minutes(club, discord, mode):
    party = await club.game(mode, ritmo="tranquila")
    beto, notified = party.users[1], watch_notifications(discord)
    await party.move_until(lambda: party.on_turn is beto)
    (hand,) = beto.dm.messages
    assert (notified, shows(hand, party.hand_of(beto))) == ([(beto.id, "turn")], True)
    await club.live(480, step=60)
    await party.press(beto, "rules")
    await club.live(90, step=30)
    assert (notified[1:], (await party.read()).table.seats[1].away) == ([(beto.id, "reminder")], False)
    await club.live(70, step=35)
    assert (await party.read()).table.seats[1].away
    assert [news for reader, news in notified[2:] if reader == beto.id] == ["missed"]


async def test_four_people_finish_a_game_over_a_month_and_each_turn_is_announced_once(club, discord):
    discord.trouble.old_edits_capped = True
    users = [discord.add_user(name, dms_open=name != "Carmen") for name in ("Ana", "Beto", "Carmen", "Dani")]
    notified, vanished, turns = watch_notifications(discord), users[3], {}
    party, days = await by_days(club, users, abilities=True), 0
    while not party.game.finished:
        days += 1
        await club.restart(down_for=8 * HOUR)
        discord.archive(party.channel)
        user = turns[party.table.turns] = party.on_turn
        assert len(user.dm.messages) <= 1
        assert len(party.channel.messages) == 1
        await club.live(DAY + 3 * HOUR if user is vanished else 16 * HOUR, step=4 * HOUR)
        if not user.dms_open:
            await club.press(user, party.channel.messages[-1], "Mi mano")
        await (party.read() if user is vanished else party.move(where="dm" if user.dms_open else "panel"))
    assert (party.table.status, party.table.seats[3].away, days >= 28) == (Status.FINISHED, True, True)
    announced = [reader for reader, news in notified if news == "turn"]
    assert announced == [user.id for user in turns.values()]
    assert Counter(announced)[vanished.id] == 3
    for told in ("reminder", "missed"):
        assert [reader for reader, news in notified if news == told] == [vanished.id] * 3
    assert sorted(reader for reader, news in notified if news == "end") == [user.id for user in users]
    await party.assert_board_is_true()


async def test_a_missed_turn_is_played_once_and_a_move_forgives_it(club, discord):
    party = await by_days(club, [discord.add_user("Ana"), discord.add_user("Beto")])
    await club.live(DAY + 60, step=6 * HOUR)
    await party.read()
    assert ([move.seat for move in party.game.moves], party.table.seats[0].away, party.table.seats[0].timeouts) == (
        [0],
        False,
        1,
    )
    await party.move()
    await party.move()
    assert party.table.seats[0].timeouts == 0


async def test_a_lobby_by_days_lasts_two_days_and_leaves_its_channel_free(club, discord):
    party = await by_days(club, [discord.add_user("Ana")], start=False)
    assert (await club.lobby("veloz", party.users, party.channel.parent)).table.open
    await club.live(2 * DAY - HOUR, step=DAY)
    assert await club.bot.host.open_at(party.channel.id)
    await club.live(2 * HOUR, step=HOUR)
    assert await club.bot.host.open_at(party.channel.id) is None


@pytest.mark.parametrize("why", ["forbidden", "too-many"])
async def test_with_no_thread_to_be_had_it_says_so_and_uses_the_channel(club, discord, why):
    await club.start()
    channel = discord.add_channel()
    if why == "forbidden":
        discord.deny(channel, Permission.CREATE_PUBLIC_THREADS)
    channel.guild.max_active_threads = 0
    act = await club.command(discord.add_user("Ana"), channel, "nueva", modo="observador", ritmo="dias")
    assert act.private_reply.text == f"{ES(f'thread-{why}')} {ES('thread-here-instead')}"
    assert Choices.at((await club.bot.host.open_at(channel.id)).table).by_days


async def test_a_thread_that_was_made_though_discord_said_it_failed_is_used(club, discord):
    discord.trouble.fail_next("threads", 502, after=True)
    party = await by_days(club, [discord.add_user("Ana")], start=False)
    assert (party.table.spot, len(party.channel.parent.threads)) == (party.channel.id, 1)


async def test_a_waiting_game_takes_no_memory_has_a_limit_of_its_own_and_gets_downtime_back(club, discord):
    await club.start(max_tables=1, max_tables_by_days=1)
    party = await by_days(club, [discord.add_user("Ana"), discord.add_user("Beto")])
    await club.live(90, step=30)
    bot = club.bot
    assert (len(bot.host.tables), len(bot.delivery), len(bot.timekeeper)) == (0, 0, 0)
    act = await club.command(party.users[0], discord.add_channel(), "nueva", modo="observador", ritmo="dias")
    assert act.private_reply.text == ES("no-bot-full", limit=1)
    await club.lobby("veloz")
    await club.restart(down_for=3 * DAY)
    await club.live(17 * HOUR, step=6 * HOUR)
    assert not (await party.read()).table.seats[0].nudged
    await club.live(2 * HOUR, step=HOUR)
    await party.read()
    assert "⏰" in party.dm(party.users[0]).text


async def test_a_finished_game_is_not_loaded_again_after_an_erasure(club, discord, monkeypatch):
    party = await by_days(club, [discord.add_user("Ana"), discord.add_user("Beto")])
    await stop(club.bot.host, party.id, party.users[0].id, moderator=False)
    await club.idle()
    await privacy.erase(club.bot.host, party.users[1].id)
    loads, load = [], games.load
    monkeypatch.setattr(games, "load", lambda queries, game: loads.append(game) or load(queries, game))
    await club.live(120, step=5)
    assert loads == []


@pytest.mark.parametrize("rested", [False, True])
async def test_an_erasure_takes_ones_dm_channel_out_of_a_running_game_at_once(club, discord, rested):
    ana, beto = discord.add_user("Ana"), discord.add_user("Beto")
    party = await by_days(club, [ana, beto])
    await club.live(19 * HOUR, step=HOUR)
    assert (await party.read()).table.seats[0].nudged
    if rested:
        await club.live(90, step=30)
    else:
        await club.command(beto, party.channel, "mesa")
    assert bool(club.bot.delivery) is not rested

    def stored():
        return b"".join(file.read_bytes() for file in club.path.parent.glob("castillo.db*"))

    discord.trouble.latency = 0.05
    await privacy.erase(club.bot.host, ana.id)
    assert (str(ana.dm.id).encode() in stored(), str(beto.dm.id).encode() in stored()) == (False, True)
    await club.live(10)
    assert ana.dm.messages == []
    await party.move()
    assert str(ana.dm.id).encode() not in stored()
