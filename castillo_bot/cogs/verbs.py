"""The one table from a button's verb to its handler."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, TypeVar

from castillo_bot.discord_api.reply import Reply
from castillo_bot.screens.presses import Press, Surface

Handler = Callable[[Reply, Press], Awaitable[None]]
Method = TypeVar("Method")
# The buttons of a game that is under way are on its board or in a hand.
IN_GAME = (Surface.BOARD, Surface.HAND)
# Whatever the table does not list is the mode's own.
ANY_MOVE = "*"


class _Verb(NamedTuple):
    name: str
    surfaces: tuple[Surface, ...]


def verb(name: str, *surfaces: Surface) -> Callable[[Method], Method]:
    """Marks a Cog's method as the handler of this verb; unless told where, on a private dialog."""

    def mark(method: Method) -> Method:
        vars(method).setdefault("verbs", []).append(_Verb(name, surfaces or (Surface.DIALOG,)))
        return method

    return mark


def table_of(cogs: Iterable[object]) -> dict[tuple[Surface, str], Handler]:
    return {
        (surface, name): getattr(cog, attribute)
        for cog in cogs
        for attribute, method in inspect.getmembers(type(cog), inspect.isfunction)
        for name, surfaces in getattr(method, "verbs", ())
        for surface in surfaces
    }
