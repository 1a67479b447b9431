"""Tells a tournament's people, in a new message, what they would be sorry to miss: that they are out, and its end."""

from collections.abc import Callable

from castillo_bot.delivery.writing.announcement import announce
from castillo_bot.delivery.writing.outlet import Outlet
from castillo_bot.delivery.writing.wanted import InChannel
from castillo_bot.discord_api.failures import Failure
from castillo_bot.discord_api.retries import AFTER_FAILURE, BackOff
from castillo_bot.refusals import Refusal
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.tournament import news
from castillo_bot.store.database import StoreError
from castillo_bot.tournaments.parts import Presence
from castillo_bot.tournaments.register import Register
from castillo_bot.tournaments.state import Tournament


def has_news(tournament: Tournament) -> bool:
    return bool(tournament.untold or tournament.end_untold)


class Herald:
    """One tournament's. What it owes stays in the store until it is posted, and is posted once."""

    def __init__(self, outlet: Outlet, register: Register, number: int) -> None:
        self._outlet = outlet
        self._register = register
        self._number = number
        self._working = False

    def tell(self, tournament: Tournament) -> None:
        if has_news(tournament) and not self._working:
            self._working = True
            self._outlet.tasks.spawn(self._tell_all())

    async def _tell_all(self) -> None:
        back_off = BackOff()
        try:
            while True:
                try:
                    tournament = await self._register.get(self._number)
                    if not has_news(tournament):
                        return
                    if await self._tell_next(tournament):
                        continue
                except StoreError:
                    pass
                await self._outlet.clock.sleep(back_off.fail(AFTER_FAILURE, 0))
        except Refusal:
            # It is gone or damaged.
            return
        finally:
            self._working = False

    async def _tell_next(self, tournament: Tournament) -> bool:
        """False if it is to be tried again."""
        if not tournament.untold:
            return await self._post("ending", tournament.channel, news.ending(tournament), _note_end_told)
        entrant = tournament.untold[0]

        def note_told(draft: Tournament) -> None:
            draft.untold = [each for each in draft.untold if each != entrant]

        if not (tournament.open and entrant in tournament.people and entrant not in tournament.active):
            await self._register.change(self._number, note_told)
            return True
        presence = tournament.entrants[entrant].presence
        match = tournament.last_match_of(entrant)
        # Someone who is removed may have a game going on without them, which nothing should be posted under.
        channel = match.channel if match and presence is Presence.ABSENT else tournament.channel
        kind = f"{presence}-{entrant}-{match.game if match else 0}"
        return await self._post(kind, channel, news.dropped(tournament, entrant), note_told)

    async def _post(self, kind: str, channel: int, screen: Screen, note: Callable[[Tournament], None]) -> bool:
        """One that Discord refuses is done without."""
        subject = f"tournament={self._number}"
        if await announce(self._outlet, subject, kind, InChannel(channel), screen) is Failure.PASSING:
            return False
        await self._register.change(self._number, note)
        return True


def _note_end_told(draft: Tournament) -> None:
    draft.end_untold = False
