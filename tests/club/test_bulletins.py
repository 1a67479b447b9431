"""A home channel's posts: exactly once, with no backlog, and pinging nobody."""

import asyncio
import re

import pytest

from castillo_bot.sandbox import Permission
from castillo_bot.screens.presses import Press
from tests.club.helpers import MEXICO, at, live_until, on_either_database, play_daily, starting, walk
from tests.cogs.club import ES, Club, until
from tests.host.tables import play_until

MORNING, MONTH = "🌅", "👑"


@pytest.fixture
async def home(club, ana, channel):
    """Ana has played today's castle there."""
    await club.command(ana, channel, "ajustes", canal=channel)
    await play_daily(club, ana, channel)
    return channel


@on_either_database
async def test_the_morning_brings_yesterdays_table_with_its_streaks_and_todays_button(club, discord, ana, home):
    await live_until(club, "2027-03-21 08:59")
    assert starting(home, MORNING) == []
    beto = discord.add_user("@everyone <@1>")
    for user in (ana, beto):
        await play_daily(club, user, home)
    await play_daily(club, discord.add_user("Lejana"), discord.add_channel())
    for moment in ("2027-03-21 09:00", "2027-03-22 09:00", "2027-03-23 09:00"):
        await live_until(club, moment)
        await club.restart()
        await club.live(10, step=5)
    first, second = starting(home, MORNING)
    assert re.findall(r"(Ana|everyone|Lejana).* 🔥 (\d)", first.text) == [("Ana", "1")]
    assert sorted(re.findall(r"(Ana|everyone|Lejana).* 🔥 (\d)", second.text)) == [("Ana", "2"), ("everyone", "1")]
    assert first.pinged | second.pinged == set()
    assert "23 mar" in (await walk(club, beto, second, "Jugar el de hoy")).text


async def test_without_a_home_nothing_is_posted_and_a_new_one_gets_nothing_old(club, ana, channel):
    await play_daily(club, ana, channel)
    await live_until(club, "2027-03-21 10:00")
    assert channel.messages == []
    await club.command(ana, channel, "ajustes", canal=channel)
    await club.live(60, step=20)
    assert starting(channel, MORNING) == []


async def test_the_morning_is_the_servers_own_and_a_change_of_zone_does_not_repeat_it(club, ana, home):
    await live_until(club, "2027-03-21 09:00")
    await club.command(ana, home, "ajustes", zona="Ciudad de México")
    await live_until(club, "2027-03-21 09:00", MEXICO)
    await play_daily(club, ana, home)
    await live_until(club, "2027-03-22 08:59", MEXICO)
    assert len(starting(home, MORNING)) == 1
    await live_until(club, "2027-03-22 09:00", MEXICO)
    assert len(starting(home, MORNING)) == 2


@pytest.mark.parametrize(("back", "posts"), [("2027-03-21 18:00", 1), ("2027-03-25 18:00", 0)])
async def test_an_outage_brings_todays_post_late_and_no_backlog(club, home, back, posts):
    await club.restart(down_for=at(back) - club.clock.now())
    await club.live(10, step=5)
    assert len(starting(home, MORNING)) == posts


@pytest.mark.parametrize("down_for", [1, 3600])
@pytest.mark.parametrize("lands", [False, True])
async def test_a_crash_in_mid_post_gives_one_post_even_after_its_nonce_is_forgotten(
    club, discord, ana, home, down_for, lands
):
    for number in range(1000):
        discord.trouble.fail_next("POST channels", 503, after=lands and not number)
    await live_until(club, "2027-03-21 09:00")
    await club.stop(abruptly=True)
    discord.trouble.clear()
    for _ in range(120):
        discord.say(ana, home, "buenos días")
    club.clock.skip(down_for)
    await club.start()
    await club.live(10, step=5)
    assert len(starting(home, MORNING)) == 1


@pytest.mark.parametrize("shards", [([0], [1]), ([0], [0])], ids=["apart", "overlapping"])
async def test_two_processes_post_it_once(club, discord, home, tmp_path, shards):
    other = Club(discord, tmp_path, club.clock)
    await club.restart(shard_count=2, shard_ids=shards[0])
    await other.start(shard_count=2, shard_ids=shards[1])
    try:
        club.clock.skip(at("2027-03-21 09:00") - club.clock.now())
        await until(lambda: starting(home, MORNING))
        for _ in range(3):
            club.clock.skip(200)
            await asyncio.gather(club.idle(), other.idle())
    finally:
        await other.stop(abruptly=True)
    assert (len(starting(home, MORNING)), len(starting(home, "🏰"))) == (1, 1)


async def test_a_post_waits_for_a_permission_and_for_a_quick_game_in_its_channel(club, discord, ana, home):
    await club.restart(turn_seconds=86_400)
    await live_until(club, "2027-03-21 08:58")
    party = await club.game("memorion", [ana, "Beto"], home)
    discord.deny(home, Permission.SEND_MESSAGES)
    await live_until(club, "2027-03-21 09:05")
    assert ES("permission-send_messages") in (await club.command(ana, home, "ajustes")).private_reply.text
    discord.allow(home, Permission.SEND_MESSAGES)
    await party.move()
    await club.live(60, step=20)
    assert starting(home, MORNING) == []
    await play_until(club.bot.host, party.id, lambda game: game.finished)
    await club.live(10, step=5)
    assert (len(starting(home, MORNING)), discord.ledger.refusals.total()) == (1, 0)


@on_either_database
async def test_a_month_ends_by_the_servers_clock_with_its_champion_and_its_ranking_stays(club, discord, ana, home):
    beto = discord.add_user("Beto")

    async def ana_wins():
        party = await club.game("memorion", [ana, beto], discord.add_channel(home.guild))
        await play_until(club.bot.host, party.id, lambda game: sum(map(len, game.caught)) >= 3)
        await club.bot.host.leave(party.id, beto.id)
        await play_until(club.bot.host, party.id, lambda game: game.finished)

    await club.command(ana, home, "ajustes", zona=MEXICO)
    for moment in ("2027-03-31 23:00", "2027-04-01 00:30"):
        await live_until(club, moment, MEXICO)
        await ana_wins()
    assert starting(home, MONTH) == []
    for moment in ("2027-04-01 09:00", "2027-04-02 09:00"):
        await live_until(club, moment, MEXICO)
        await club.restart()
    (post,) = starting(home, MONTH)
    assert ("marzo de 2027" in post.text, "gana **Ana**" in post.text, post.pinged) == (True, True, set())
    assert re.findall(r"(\w+) · \*\*(\d+)", post.text) == [("Ana", "2"), ("Beto", "0")]
    final = await walk(club, beto, post, "Ver entera")
    assert ES("ranking-final", month="marzo de 2027") in final.text
    ranking = (await club.command(beto, home, "clasificacion", periodo="mes")).private_reply
    months = next(each for each in ranking.controls if Press.parse(each.custom_id).detail == "months")
    await club.press(beto, ranking, months, months.values)
    assert ranking.text == final.text
