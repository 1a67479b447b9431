from datetime import datetime

from castillo_bot.screens.presses import dialog
from castillo_bot.store import players
from castillo_bot.upkeep import privacy, recount
from tests.cogs.club import ES
from tests.host.tables import caught, play_until, stop
from tests.store.rows import rating


async def test_a_month_begins_by_the_time_zone_and_the_last_one_keeps_its_champion(club, discord):
    await club.start(timezone="Asia/Tokyo")
    zone, people = club.bot.settings.zone, [discord.add_user("Ana"), discord.add_user("Beto")]
    year = datetime.fromtimestamp(club.clock.wall(), zone).year + 1
    await club.restart(down_for=datetime(year, 1, 31, 23, 50, tzinfo=zone).timestamp() - club.clock.wall())
    table = await club.game("memorion", people)
    await play_until(club.bot.host, table.id, caught(3))
    await stop(club.bot.host, table.id, people[1].id, moderator=True)

    async def ranking(period):
        return (await club.command(people[1], table.channel, "clasificacion", periodo=period)).private_reply.text

    assert f"enero de {year}" in await ranking("mes")
    assert "🥇 Ana · **2** · 1 partida" in await ranking("mes")
    await club.restart(down_for=1200)
    await recount.mend_totals(club.database)
    assert ES("ranking-empty") in await ranking("mes")
    assert f"👑 Ana · enero de {year} · **2**" in await ranking("campeones")
    await privacy.erase(club.bot.host, people[0].id)
    assert f"👑 {ES('anonymous')} · enero" in await ranking("campeones")


async def test_the_ranking_has_pages_and_current_names_and_can_be_posted(club, discord):
    await club.start(keep_days=0)
    channel, people = discord.add_channel(), [discord.add_user(f"P{number:02}") for number in range(1, 13)]
    for place, user in enumerate(people):
        await players.save_rating(
            club.database, rating(user.id, channel.guild.id, name=user.name, points=99 - place), 1
        )
    people[10].name = "@everyone"
    await club.command(people[10], channel, "reglas")
    page = (await club.command(people[11], channel, "clasificacion")).private_reply
    assert ("P10" in page.text, f"`12` {ES('ranking-you')}" in page.text, "everyone" in page.text) == (
        True,
        True,
        False,
    )
    await club.press(people[11], page, "▶️")
    assert ("P10" in page.text, "`11` \\@everyone" in page.text, channel.messages) == (False, True, [])
    last = page.text
    far = await club.forge(people[11], page, dialog("ranking", f"siempre..{10**18}"))
    assert (far.private_reply, page.text) == (None, last)
    await club.press(people[11], page, ES("ranking-publish"))
    assert [(each.text, each.controls, each.pinged) for each in channel.messages] == [(page.text, [], set())]
    await club.press(people[11], page, page.controls[3], [page.controls[3].values[1]])
    assert ES("ranking-empty") in page.text
