"""A game in emoji and short names, to fit a phone's screen."""

from collections.abc import Iterable, Sequence

from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.screens import vocabulary
from castillo_bot.screens.escaping import bold, escaped, short
from castillo_bot.screens.screen import Button, Screen, Style, dotted, small

from .renderer import Renderer, SeatScore


class SymbolRenderer(Renderer):
    def brief_name(self, name: str) -> str:
        return short(name)

    def points(self, points: int) -> str:
        return self.t("points", points=points)

    def scores(self, seats: Sequence[SeatScore], facts: Sequence[str], goal: int | None) -> str:
        scores = [self._score(seat, goal) for seat in seats]
        unbroken = [fact.replace(" ", vocabulary.GLUE) for fact in facts]
        return small(dotted(*scores, *unbroken, self._variant()))

    def objects(self, cards: Iterable[Obj], *, spaced: bool = False) -> str:
        return vocabulary.icons(cards, " " if spaced else "")

    def cost(self, cards: Iterable[Obj]) -> str:
        return vocabulary.icons(cards, vocabulary.JOINER)

    def one_object(self, kind: Obj) -> str:
        name = self.t(f"object-{kind}.one")
        return f"{name}{vocabulary.GLUE}{OBJECT_EMOJI[kind]}"

    def worth(self, monster: Monster) -> str:
        return f"{monster.points} {vocabulary.colour_of(self.t, monster)}" if self.scored else ""

    def monster_line(self, monster: Monster, bans: tuple[Obj, ...] = ()) -> str:
        name = bold(vocabulary.name_of(self.t, monster))
        card = f"{vocabulary.emoji_of(monster)} {name} {self.cost(monster.needs)}"
        worth = self.worth(monster)
        return dotted(card, worth and escaped(worth), vocabulary.banned(monster, bans))

    def catches(self, monsters: Sequence[Monster]) -> str:
        groups = []
        for colour, alike in self._by_colour(monsters).items():
            faces = "".join(monster.emoji or vocabulary.named(self.t, monster) for monster in alike)
            groups.append(f"{faces}{vocabulary.GLUE}{colour}" if colour else faces)
        return dotted(*groups)

    def icon_button(self, id: str, label: str, emoji: str, style: Style = Style.PLAIN, enabled: bool = True) -> Button:
        return Button(id, "", emoji, style, enabled)

    def has_room(self, buttons: int, most: int) -> bool:
        return buttons <= most

    def finished(self, screen: Screen) -> Screen:
        return screen

    def _score(self, seat: SeatScore, goal: int | None) -> str:
        parts = [seat.name]
        if self.scored or not goal:
            parts.append(f"**{seat.points}**")
        if goal:
            parts.append(f"({seat.caught}/{goal})")
        if seat.absence:
            parts.append(f"({seat.absence})")
        return vocabulary.GLUE.join(parts)
