"""A table as one reader sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Self

from castillo_bot.engine.cards import Monster, Obj, Scoring
from castillo_bot.engine.game import View
from castillo_bot.host.table import Table
from castillo_bot.pictures.specs import Card, Height, MonsterCard, Spread

from . import vocabulary
from .catalogue import Texts, texts
from .escaping import bold, clipped, escaped, plain
from .renderers.prose import ProseRenderer
from .renderers.renderer import Renderer, SeatScore
from .renderers.symbols import SymbolRenderer
from .screen import LONGEST_ALT, Art, small


class Look(Enum):
    """What shows the cards."""

    PICTURES = auto()
    EMOJI = auto()
    WORDS = auto()


@dataclass(frozen=True)
class Scene:
    table: Table
    t: Texts
    look: Look = Look.PICTURES

    @classmethod
    def of_seat(cls, table: Table, number: int, *, pictures: bool = True) -> Self:
        """In its person's language, and in words if they have asked for that."""
        seat = table.seats[number]
        look = Look.WORDS if seat.words else Look.PICTURES if pictures else Look.EMOJI
        return cls(table, texts(seat.language, table.language), look)

    @property
    def in_words(self) -> bool:
        return self.look is Look.WORDS

    @cached_property
    def render(self) -> Renderer:
        renderer = ProseRenderer if self.in_words else SymbolRenderer
        return renderer(self.t, self.scored)

    @property
    def scored(self) -> bool:
        """Whether points and colours matter."""
        return self.table.setup.options.scoring is Scoring.POINTS

    def name(self, number: int) -> str:
        """A seat's name, unescaped: for labels, pictures and records."""
        seats = self.table.seats
        seat = seats[number]
        if seat.level is None:
            return self.t("anonymous") if seat.user is None else plain(seat.name)
        name = self.table.name_of(number)
        shared_with_a_person = any(each.name == name for each in seats if not each.level)
        return f"{name} 🤖" if shared_with_a_person else name

    def who(self, number: int) -> str:
        return bold(self.name(number))

    def who_in_brief(self, number: int) -> str:
        """A seat's name, for a line that must not wrap."""
        return bold(self.render.brief_name(self.name(number)))

    def absence(self, number: int) -> str:
        seat = self.table.seats[number]
        if seat.left:
            return self.t("seat-left")
        if seat.out_of_time:
            return self.t("seat-out-of-time")
        return self.t("seat-away") if seat.away else ""

    def scores(self, view: View, *facts: str, goal: int | None = None) -> str:
        """One line with every seat's score and then the `facts`. `goal` is the number of catches that ends the game."""
        seats = []
        for number, score in enumerate(view.scores):
            name = self.t("you") if number == view.seat else self.name(number)
            seats.append(SeatScore(escaped(name), score.total, len(view.caught[number]), self.absence(number)))
        return self.render.scores(seats, facts, goal)

    def seats_catches(self, view: View) -> list[str]:
        """A small line for each seat that has caught something."""
        return [
            small(self.t("seat-catches", who=self.who(number), monsters=self.render.catches(caught)))
            for number, caught in enumerate(view.caught)
            if caught
        ]

    def cards(self, monsters: Iterable[Monster | None], bans: tuple[Obj, ...] = ()) -> tuple[MonsterCard | None, ...]:
        return tuple(
            vocabulary.monster_card(self.t, each, bans, scored=self.scored) if each else None for each in monsters
        )

    def table_art(
        self, monsters: Sequence[Monster | None], bans: tuple[Obj, ...], height: Height, held: tuple[Card, ...] = ()
    ) -> Art:
        # Alt text is for a screen reader, whatever the look.
        prose = ProseRenderer(self.t, self.scored)
        described = ". ".join(prose.described(each, bans, plain) for each in monsters if each)
        alt = clipped(self.t("alt-table", monsters=described), LONGEST_ALT)
        return Art(Spread(self.cards(monsters, bans), height, held), "mesa.png", alt)
