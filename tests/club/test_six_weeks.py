"""A server with people in three zones lives six weeks, over a change of the clocks, with a restart each day."""

import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from random import Random

import pytest

from castillo_bot.sandbox import Permission
from tests.club.helpers import BUENOS_AIRES, MADRID, MEXICO, at, play_daily, starting, walk
from tests.postgres import new_setting
from tests.tournaments.evening import Evening

# A Sunday. Madrid's clocks go forward on the 28th, and the other two cities' never do.
FIRST = date(2027, 3, 21)
DAYS = [FIRST + timedelta(number) for number in range(42)]
FRIDAYS = [day for day in DAYS if day.weekday() == 4]
ZONES = {"Ana": MADRID, "Bruno": MADRID, "Lupe": MEXICO, "Memo": MEXICO, "Sol": BUENOS_AIRES, "Tito": BUENOS_AIRES}
# Who plays the castle of the day, and at what time on their own clock.
HABITS = {"Ana": "07:30", "Lupe": "22:30", "Sol": "21:30"}
WORTH = {4: [12, 8, 4, 0], 3: [12, 6, 0], 2: [12, 0]}


class Season:
    """What happens, in order of time, and the test's own books."""

    def __init__(self, club, discord):
        self.club, self.rng = club, Random(0)
        self.home = discord.add_channel()
        self.hall = discord.add_channel(self.home.guild)
        self.people = {name: discord.add_user(name) for name in ZONES}
        self.people["Ana"].permissions |= Permission.MANAGE_GUILD
        self.bystander = discord.add_user("Mirón")
        self.played = defaultdict(set)
        self.points = defaultdict(Counter)
        self.expected_pings = Counter()
        self.posts = []
        discord.observe(lambda write: self.posts.append(write.message) if write.kind == "post" else None)

    async def begin(self):
        club, ana = self.club, self.people["Ana"]
        await club.start()
        await club.command(ana, self.home, "ajustes", canal=self.home, zona="Madrid")
        await play_daily(club, self.bystander, self.home)
        self.played[FIRST - timedelta(1)].add("Mirón")
        for name, user in self.people.items():
            panel = (await club.command(user, self.home, "preferencias", zona=ZONES[name])).private_reply
            if name == "Lupe":
                await club.press(user, panel, "Recordarme")
        options = {"modo": "memorion", "inicio": "el viernes a las 9 de la noche", "repetir": 6, "rondas": 2}
        act = await club.command(ana, self.hall, "torneo", **options)
        self.evening = Evening(club, act.id, self.hall, ana, list(self.people.values()))
        await self.evening.confirm(*self.people.values())

    def plan(self):
        for day in DAYS:
            yield at(f"{day} 09:00"), self.club.idle, ()
            yield at(f"{day} 20:00", MEXICO), self.club.idle, ()
            # On Fridays it falls between the reminder and the start.
            yield at(f"{day} {'20:55' if day in FRIDAYS else '09:01'}"), self.club.restart, ()
            # Nobody plays on Mondays.
            for name in (each for each in HABITS if day.weekday() and self.rng.random() < 0.8):
                yield at(f"{day} {HABITS[name]}", ZONES[name]), self.daily, (name, day)
        for week, day in enumerate(FRIDAYS):
            there = [name for number, name in enumerate(ZONES) if number != week or week == 0]
            yield at(f"{day} 20:50"), self.confirm, (there,)
            yield at(f"{day} 21:00:30"), self.play, (day, there)
        yield at(f"{DAYS[-1] + timedelta(1)} 09:00"), self.club.idle, ()

    def streak(self, name, day):
        return 1 + self.streak(name, day - timedelta(1)) if name in self.played[day] else 0

    async def daily(self, name, day):
        self.played[day].add(name)
        daily = await play_daily(self.club, self.people[name], self.home)
        assert (daily.day, daily.streak) == (day, self.streak(name, day))

    async def confirm(self, there):
        assert self.evening.notice.pinged == {user.id for user in self.people.values()}
        self.expected_pings.update(ZONES.keys())
        await self.evening.confirm(*(self.people[name] for name in there))

    async def play(self, day, there):
        for _ in range(2):
            tables = await self.evening.tables()
            assert sorted(user.name for table in tables for user in table.users) == there
            await self.evening.play_out(*tables)
            for table in tables:
                totals = [score.total for score in table.game.scores]
                for user, own in zip(table.users, totals, strict=True):
                    ranked = zip(WORTH[len(totals)], sorted(totals, reverse=True), strict=True)
                    shares = [worth for worth, total in ranked if total == own]
                    self.points[user.name][day] += sum(shares) // len(shares)
        # A call to each of the two tables, and the result.
        self.expected_pings.update(there * 3)
        self.evening = await self.evening.following() or self.evening


@pytest.mark.long
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
async def test_six_weeks(club, discord, tmp_path, kind):
    club.path = await new_setting(kind, tmp_path)
    season = Season(club, discord)
    await season.begin()
    for moment, step, arguments in sorted(season.plan(), key=lambda each: each[0]):
        await club.skip(max(0, moment - club.clock.now()) + 5)
        await step(*arguments)

    table = await walk(club, season.bystander, season.evening.notice, "Liga")
    totals = {name: sum(sorted(earned[day] for day in FRIDAYS)[1:]) for name, earned in season.points.items()}
    assert {name: int(total) for name, total in re.findall(r"(\w+) · \*\*(\d+)", table.text)} == totals
    assert totals[re.search(r"👑 .*?\*\*(\w+)", table.text)[1]] == max(totals.values())

    public = [each for each in season.posts if each.channel is season.home and not each.only_for]
    mornings = [dict(re.findall(r"(\w+) · .* 🔥 (\d+)", each.text)) for each in public if "🌅" in each.text]
    days = sorted(day for day, names in season.played.items() if names)
    assert mornings == [{name: str(season.streak(name, day)) for name in season.played[day]} for day in days]
    months = [re.search(r"acabó (\w+)", each.text)[1] for each in starting(season.home, "👑")]
    assert (months, len(public)) == (["marzo", "abril"], 1 + len(days) + 2)

    names = {user.id: name for name, user in season.people.items()}
    assert (
        Counter(names.get(target, target) for each in season.posts for target in each.pinged) == season.expected_pings
    )
    reminded = Counter(each.channel.recipient.name for each in season.posts if "Tu racha de" in each.text)
    # She plays after her reminder is due, so it comes on each day that follows one on which she played.
    assert reminded == {"Lupe": sum("Lupe" in season.played[day] for day in DAYS[:-1])}
    assert season.bystander.dm.history == {}
