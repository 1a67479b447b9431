"""A tournament on the real bot, run through its buttons."""

import re

from castillo_bot.sandbox import Permission
from castillo_bot.tournaments.register import read
from tests.cogs.club import ES, Party
from tests.host.tables import play_until


class Evening:
    def __init__(self, club, number, channel, boss, people):
        self.club, self.id, self.channel, self.boss, self.people = club, number, channel, boss, people

    @classmethod
    async def open(cls, club, people=4, locale="es-ES", **options):
        """The organiser is the first of its people."""
        if not club.bot:
            await club.start()
        users = [club.discord.add_user(f"P{number:02}", locale) for number in range(people)]
        users[0].permissions |= Permission.MANAGE_EVENTS
        channel = club.discord.add_channel()
        act = await club.command(users[0], channel, "torneo", **{"modo": "memorion"} | options)
        evening = cls(club, act.id, channel, users[0], users)
        for user in users:
            await evening.press(user, "enter")
        return evening

    @classmethod
    async def begun(cls, club, people=4, **options):
        evening = await cls.open(club, people, **options)
        await evening.press(evening.boss, "begin")
        return evening

    @property
    def notice(self):
        notices = [each for each in self.channel.messages if re.match("(###|-#) 🏆", each.text)]
        (message,) = [each for each in notices if self._is_own(each)] or notices
        return message

    def _is_own(self, message):
        return any(each.custom_id.startswith(f"{self.id}:") for each in message.controls)

    async def following(self):
        """The next evening of its league, if there is one."""
        number = (await self.state()).league.next_evening
        return Evening(self.club, number, self.channel, self.boss, self.people) if number else None

    async def confirm(self, *users):
        for user in users:
            await self.press(user, "enter")

    async def state(self):
        return await read(self.club.database, self.id)

    async def press(self, user, verb):
        """What they are told in private, if anything."""
        control = next(each for each in self.notice.pressable if f":{verb}:" in each.custom_id)
        return (await self.club.press(user, self.notice, control)).private_reply

    async def organise(self, choice, yes, values=()):
        panel = await self.press(self.boss, "organise")
        await self.club.press(self.boss, panel, ES(choice), values)
        await self.club.press(self.boss, panel, ES(yes))

    async def tables(self):
        """Those of the present round that have been opened."""
        parties = []
        for match in (await self.state()).matches:
            if match.opened:
                party = Party(self.club, match.game, self.club.discord.channels[match.channel], [])
                await party.read()
                party.users = [self.club.discord.users[seat.user] for seat in party.table.seats if seat.user]
                await party.read()
                parties.append(party)
        return parties

    async def play_out(self, *tables):
        """Behind Discord's back, which is quick."""
        for table in tables or await self.tables():
            await play_until(self.club.bot.host, table.id, lambda game: game.finished)
            await table.read()
        await self.club.live(2)

    async def game_count(self):
        return len(await self.club.database.fetch("SELECT 1 FROM games"))
