"""People at a tournament, who know only what its messages show."""

import asyncio
from contextlib import suppress
from random import Random

from castillo_bot.sandbox import Channel, Message, Permission, Sandbox, Stuck, User
from castillo_bot.screens.catalogue import texts

from .party import LANGUAGE, Party, buttons_of

_TRIES = 100


class Evening:
    def __init__(self, discord: Sandbox, channel: Channel, mode: str, people: int, rng: Random) -> None:
        """The first person is also the organiser."""
        self.discord, self.channel, self.mode, self._rng = discord, channel, mode, rng
        self.people = [discord.add_user(f"Socio {number:02}") for number in range(people)]
        self.people[0].permissions |= Permission.MANAGE_EVENTS

    @property
    def notice(self) -> Message | None:
        return next((each for each in reversed(self.channel.messages) if buttons_of(each)), None)

    @property
    def finished(self) -> bool:
        return self.notice is not None and list(buttons_of(self.notice)) == ["standings"]

    async def sign_up(self, rounds: int) -> None:
        for _ in range(_TRIES):
            await self.discord.command(self.people[0], self.channel, "castillo torneo", modo=self.mode, rondas=rounds)
            with suppress(TimeoutError):
                await self.discord.until(lambda: self.notice, 5, [self.channel])
                await asyncio.gather(*map(self._enter, self.people))
                return
        raise Stuck("a tournament did not open")

    async def begin(self) -> None:
        for _ in range(_TRIES):
            if self.channel.threads or not self.notice or not (buttons := buttons_of(self.notice).get("begin")):
                return
            await self.discord.press(self.people[0], self.notice, buttons[0])
            with suppress(TimeoutError):
                await self.discord.until(lambda: self.channel.threads, 5)
        raise Stuck("a tournament did not begin")

    def party_in(self, thread: Channel, without: User | None = None) -> Party | None:
        """Those who were pinged there, once they have been."""
        called = [person for person in self.people if any(person.id in each.pinged for each in thread.messages[:1])]
        present = [person for person in called if person is not without]
        return Party(self.discord, thread, self.mode, present, self._rng) if present else None

    async def _enter(self, person: User) -> None:
        t = texts(LANGUAGE)
        for _ in range(_TRIES):
            assert self.notice
            reply = (await self.discord.press(person, self.notice, buttons_of(self.notice)["enter"][0])).private_reply
            if reply and reply.text in (t("tournament-joined"), t("no-entered")):
                return
            await asyncio.sleep(1)
        raise Stuck("a person could not enter a tournament")
