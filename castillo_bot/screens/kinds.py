"""The screens of each kind of game, by the `kind` of its terms."""

from castillo_bot.coach.lessons import tables as lessons
from castillo_bot.daily import terms as daily_terms
from castillo_bot.host.table import Table
from castillo_bot.tournaments import matches

from .coach.lessons import LessonScreens
from .daily import DailyScreens
from .kind_screens import KindScreens
from .tournament.table import TournamentScreens

KINDS: dict[str, KindScreens] = {
    daily_terms.KIND: DailyScreens(),
    matches.KIND: TournamentScreens(),
    lessons.KIND: LessonScreens(),
}
_USUAL = KindScreens()


def screens_of(table: Table) -> KindScreens:
    return KINDS.get(table.terms.kind, _USUAL)
