"""What the people of a lobby may choose, and the terms that follow from it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from castillo_bot.engine.cards import Options
from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import Setup, Table
from castillo_bot.host.terms import DAY, MINUTE, NO_POOL, Terms, Waits
from castillo_bot.store.games import Quota

KIND = "lobby"
MISSES_BY_DAYS = 3


class Rhythm(StrEnum):
    RAPIDA = "rapida"
    TRANQUILA = "tranquila"
    DIAS = "dias"


_WAITS = {
    Rhythm.RAPIDA: Waits(),
    Rhythm.TRANQUILA: Waits(turn=10 * MINUTE, watched=False),
    Rhythm.DIAS: Waits(
        turn=DAY, longer_in_words=False, watched=False, lobby=2 * DAY, pause=7 * DAY, standstill=7 * DAY, invitation=DAY
    ),
}


@dataclass(frozen=True, slots=True)
class Choices:
    mode: str
    options: Options = field(default_factory=Options)
    friendly: bool = False
    deck_name: str = ""
    rhythm: Rhythm = Rhythm.RAPIDA

    @classmethod
    def at(cls, table: Table) -> Self:
        """A table that had no lobby has the usual ones."""
        setup = table.setup
        details = table.terms.details
        rhythm = Rhythm(details.get("rhythm", Rhythm.RAPIDA))
        return cls(setup.mode, setup.options, details.get("friendly", False), setup.deck_name, rhythm)

    @property
    def setup(self) -> Setup:
        return Setup(self.mode, self.options, self.deck_name)

    @property
    def by_days(self) -> bool:
        return self.rhythm is Rhythm.DIAS

    def terms(self, *, pool: int, solo: bool, lasting: bool, called_role: int | None = None) -> Terms:
        """`lasting` if the bot can write to the table's place days after anyone's last press."""
        details = {
            "rhythm": self.rhythm.value,
            "friendly": self.friendly,
            "lasting": lasting,
            "called_role": called_role,
        }
        return Terms(
            kind=KIND,
            details=details,
            waits=_WAITS[self.rhythm],
            starts_by_itself=self.by_days,
            misses_to_lose_seat=MISSES_BY_DAYS if self.by_days else 1,
            solo=solo,
            pool=pool,
            rated=pool != NO_POOL and not self.friendly,
            quota=Quota.BY_DAYS if self.by_days else Quota.LIVE,
        )


def called_role(table: Table) -> int | None:
    """The role of the server that its lobby mentions."""
    return table.terms.details.get("called_role")


def is_lasting(table: Table) -> bool:
    return bool(table.terms.details.get("lasting"))


def rhythms_of(mode: str, *, lasting: bool = True) -> list[Rhythm]:
    rhythms = [Rhythm.RAPIDA]
    if not MODES[mode].is_race:
        rhythms.append(Rhythm.TRANQUILA)
    if MODES[mode].suits_days and lasting:
        rhythms.append(Rhythm.DIAS)
    return rhythms
