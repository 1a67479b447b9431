"""A game in whole words and sentences, for a screen reader."""

from collections.abc import Callable, Iterable, Sequence

from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.screens import vocabulary
from castillo_bot.screens.escaping import escaped
from castillo_bot.screens.screen import Button, Menu, Row, Screen, Style

from .renderer import Renderer, SeatScore


class ProseRenderer(Renderer):
    def brief_name(self, name: str) -> str:
        return name

    def points(self, points: int) -> str:
        return self.t("points.long", points=points)

    def scores(self, seats: Sequence[SeatScore], facts: Sequence[str], goal: int | None) -> str:
        scores = [self._score(seat, goal) for seat in seats]
        return "; ".join(filter(None, [*scores, *facts, self._variant()])) + "."

    def objects(self, cards: Iterable[Obj], *, spaced: bool = False) -> str:
        return vocabulary.counted(self.t, tuple(cards))

    def one_object(self, kind: Obj) -> str:
        return self.t(f"object-{kind}.one")

    def worth(self, monster: Monster) -> str:
        return f"{self.points(monster.points)}, {vocabulary.colour_of(self.t, monster)}" if self.scored else ""

    def monster_line(self, monster: Monster, bans: tuple[Obj, ...] = ()) -> str:
        return f"{self.described(monster, bans, escaped)}."

    def described(self, monster: Monster, bans: tuple[Obj, ...], quote: Callable[[str], str]) -> str:
        """All that a monster's card says. `quote` makes the deck's own text safe where this is shown."""
        name = quote(vocabulary.name_of(self.t, monster))
        if worth := self.worth(monster):
            name += f" ({quote(worth)})"
        needs = self.t("monster-needs", name=name, objects=self.objects(monster.needs))
        banned = [self.t(f"ban-{kind}") for kind in vocabulary.bans_of(monster, bans)]
        return ", ".join([needs, *banned])

    def catches(self, monsters: Sequence[Monster]) -> str:
        groups = []
        for colour, alike in self._by_colour(monsters).items():
            names = self.t.listed([escaped(vocabulary.name_of(self.t, monster)) for monster in alike])
            groups.append(f"{names} ({colour})" if colour else names)
        return "; ".join(groups)

    def icon_button(self, id: str, label: str, emoji: str, style: Style = Style.PLAIN, enabled: bool = True) -> Button:
        return Button(id, label, "", style, enabled)

    def has_room(self, buttons: int, most: int) -> bool:
        # A screen reader takes buttons one by one, however the row wraps.
        return True

    def finished(self, screen: Screen) -> Screen:
        return spoken(screen)

    def _score(self, seat: SeatScore, goal: int | None) -> str:
        details = [self.points(seat.points)]
        if goal:
            details.append(self.t("progress", count=seat.caught, goal=goal))
        if seat.absence:
            details.append(seat.absence)
        return f"{seat.name}: {', '.join(details)}"


def spoken(screen: Screen, *, words: bool = True) -> Screen:
    """With `words`, takes away the picture and the emoji that only decorate, which a screen reader would read out."""
    if not words:
        return screen
    rows = tuple(map(_without_emoji, screen.rows))
    return screen._replace(text=vocabulary.unmarked(screen.text), rows=rows, art=None)


def _without_emoji(row: Row) -> Row:
    if isinstance(menu := row[0], Menu):
        return (menu._replace(choices=tuple(choice._replace(emoji="") for choice in menu.choices)),)
    return tuple(control._replace(emoji="") for control in row if not isinstance(control, Menu))
