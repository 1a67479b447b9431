"""A table as one reader sees it."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from castillo_bot.engine.cards import Monster, Obj, Scoring
from castillo_bot.engine.game import View
from castillo_bot.host.table import NO_GUILD, Table
from castillo_bot.opponents.levels import Level
from castillo_bot.pictures.specs import OBJECT_EMOJI, Card, Height, MonsterCard, Spread

from . import words
from .catalogue import Texts
from .escaping import bold, clipped, escaped, plain, short
from .screen import LONGEST_ALT, Art, discord_url, dotted, small

# By level, so that a computer keeps its name when the seats are drawn.
COMPUTERS = {
    Level.FACIL: ("Bartolo", "Lulú", "Pipo", "Tina"),
    Level.NORMAL: ("Igor", "Morgana", "Boris", "Elvira"),
    Level.DIFICIL: ("Merlín", "Circe", "Vlad", "Hécate"),
}


class Look(Enum):
    """What shows the cards."""

    PICTURES = auto()
    EMOJI = auto()
    WORDS = auto()


class Scene(NamedTuple):
    table: Table
    t: Texts
    look: Look = Look.PICTURES

    @property
    def in_words(self) -> bool:
        return self.look is Look.WORDS

    @property
    def scored(self) -> bool:
        """Whether points and colours matter."""
        return self.table.setup.options.scoring is Scoring.POINTS

    def name(self, number: int) -> str:
        """Unescaped: for labels, pictures and records."""
        seats = self.table.seats
        seat = seats[number]
        if seat.level is None:
            return self.t("anonymous") if seat.user is None else plain(seat.name)
        name = seat.name or COMPUTERS[seat.level][sum(each.level is seat.level for each in seats[:number])]
        return f"{name} 🤖" if any(each.name == name for each in seats if not each.level) else name

    def who(self, number: int) -> str:
        return bold(self.name(number))

    def who_in_brief(self, number: int) -> str:
        """For a line that must not wrap."""
        return bold(self.name(number) if self.in_words else short(self.name(number)))

    def absence(self, number: int) -> str:
        seat = self.table.seats[number]
        return self.t("seat-left") if seat.left else self.t("seat-away") if seat.away else ""

    def scores(self, view: View, *rest: str, goal: int | None = None) -> str:
        """One line for every seat. `goal` is the number of catches that ends the game."""
        t, totals = self.t, []
        for number, score in enumerate(view.scores):
            name = t("you") if number == view.seat else self.name(number)
            caught, absence = len(view.caught[number]), self.absence(number)
            if self.in_words:
                progress = t("progress", count=caught, goal=goal) if goal else ""
                details = ", ".join(filter(None, [t("points.long", points=score.total), progress, absence]))
                totals.append(f"{escaped(name)}: {details}")
            else:
                progress = f"({caught}/{goal})" if goal else ""
                total = f"**{score.total}**" if self.scored or not goal else ""
                parts = [escaped(name), total, progress, absence and f"({absence})"]
                totals.append(words.GLUE.join(filter(None, parts)))
        parts = [*totals, *rest, "" if self.scored else t("variant-count")]
        if self.in_words:
            return "; ".join(filter(None, parts)) + "."
        return small(dotted(*(part.replace(" ", words.GLUE) if part in rest else part for part in parts)))

    def objects(self, cards: Iterable[Obj], between: str = "") -> str:
        return words.counted(self.t, tuple(cards)) if self.in_words else words.icons(cards, between)

    def one_object(self, kind: Obj) -> str:
        one = self.t(f"object-{kind}.one")
        return one if self.in_words else f"{one}{words.GLUE}{OBJECT_EMOJI[kind]}"

    def worth(self, monster: Monster) -> str:
        """Unescaped, and empty if every monster is worth the same."""
        if not self.scored:
            return ""
        colour = words.colour_of(self.t, monster)
        if self.in_words:
            return f"{self.t('points.long', points=monster.points)}, {colour}"
        return f"{monster.points} {colour}"

    def described(self, monster: Monster, bans: tuple[Obj, ...], quote: Callable[[str], str] = plain) -> str:
        """All that its card says, in words. `quote` makes the deck's own text safe where this is shown."""
        t, worth = self.t, self._replace(look=Look.WORDS).worth(monster)
        name = quote(words.name_of(t, monster)) + (worth and f" ({quote(worth)})")
        needs = t("monster-needs", name=name, objects=words.counted(t, monster.needs))
        return ", ".join([needs, *(t(f"ban-{kind}") for kind in words.bans_of(monster, bans))])

    def monster_line(self, monster: Monster, bans: tuple[Obj, ...] = ()) -> str:
        """All that its card says."""
        if self.in_words:
            return f"{self.described(monster, bans, escaped)}."
        name, worth = f"{words.emoji_of(monster)} {bold(words.name_of(self.t, monster))}", self.worth(monster)
        needs = f"{name} {words.icons(monster.needs)}"
        return dotted(needs, worth and escaped(worth), words.banned(monster, bans))

    def catches(self, monsters: Sequence[Monster]) -> str:
        """Grouped by colour, since that is what earns the bonus."""
        t, groups = self.t, dict[str, list[str]]()
        for each in monsters:
            face = escaped(words.name_of(t, each)) if self.in_words else each.emoji or words.named(t, each)
            groups.setdefault(escaped(words.colour_of(t, each)) if self.scored else "", []).append(face)
        if self.in_words:
            return "; ".join(t.listed(faces) + (colour and f" ({colour})") for colour, faces in groups.items())
        return dotted(*("".join(faces) + (colour and words.GLUE + colour) for colour, faces in groups.items()))

    def seats_catches(self, view: View) -> list[str]:
        lines = (
            self.t("seat-catches", who=self.who(number), monsters=self.catches(caught))
            for number, caught in enumerate(view.caught)
            if caught
        )
        return list(map(small, lines))

    def cards(self, monsters: Iterable[Monster | None], bans: tuple[Obj, ...] = ()) -> tuple[MonsterCard | None, ...]:
        return tuple(words.monster_card(self.t, each, bans, scored=self.scored) if each else None for each in monsters)

    def table_art(
        self, monsters: Sequence[Monster | None], bans: tuple[Obj, ...], height: Height, held: tuple[Card, ...] = ()
    ) -> Art:
        alt = self.t("alt-table", monsters=". ".join(self.described(each, bans) for each in monsters if each))
        return Art(Spread(self.cards(monsters, bans), height, held), "mesa.png", clipped(alt, LONGEST_ALT))

    def link(self, message: int | None) -> str:
        guild = (self.table.visited_guild or "@me") if self.table.guild == NO_GUILD else self.table.guild
        return discord_url(guild, self.table.channel, message)
