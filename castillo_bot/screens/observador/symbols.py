"""Observador's layout in symbols, short enough for a turn to fit a phone's screen."""

from castillo_bot.engine.cards import NEEDABLE, Character, Monster, Obj
from castillo_bot.engine.moves import Steal
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.screens import vocabulary
from castillo_bot.screens.escaping import escaped, short
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.screen import dotted, small

from . import parts
from .digest import digest

_MOST_TARGETS = 3


def seat_heading(scene: Scene, view: ObservadorView, seat: int) -> str:
    return parts.marked_name(scene, view, seat)


def hand_lines(scene: Scene, view: ObservadorView) -> list[str]:
    lines = [*digest(scene, view), parts.scores(scene, view)]
    if scene.look is not Look.PICTURES:
        lines += _cards(scene, view)
    return [*lines, _targets(scene, view)]


def character_label(scene: Scene, character: Character) -> str:
    # With no emoji, four fit across a phone, each under its card in the picture.
    return vocabulary.character_name(character)


def move_label(scene: Scene, name: str) -> str:
    return scene.t(f"move-{name}")


def catch_label(scene: Scene, monster: Monster, pay: tuple[Obj, ...]) -> str:
    """The label shows the special cards that the one press would spend."""
    specials = vocabulary.icons(card for card in pay if card not in NEEDABLE)
    return f"{_short_name(scene, monster)} {specials}".rstrip()


def choose_payment_label(scene: Scene, monster: Monster) -> str:
    return _short_name(scene, monster).removesuffix("…") + "…"


def other_ways_label(scene: Scene, monster: Monster) -> str:
    return choose_payment_label(scene, monster)


def payment_label(scene: Scene, pay: tuple[Obj, ...]) -> str:
    return vocabulary.icons(pay)


def steal_label(scene: Scene, monster: Monster, victim: str, pay: tuple[Obj, ...]) -> str:
    steal = scene.t("hand-steal", name=_short_name(scene, monster), victim=victim)
    mochilas = vocabulary.icons(card for card in pay if card is Obj.MOCHILA)
    return dotted(f"{steal} {mochilas}".rstrip(), scene.render.worth(monster))


def renewal_label(scene: Scene, choice: Renewal) -> str:
    return scene.t(f"renewal-{choice}")


def _short_name(scene: Scene, monster: Monster) -> str:
    return short(vocabulary.name_of(scene.t, monster))


def _cards(scene: Scene, view: ObservadorView) -> list[str]:
    """What the hand's picture would show."""
    lines = []
    for monster in filter(None, view.table):
        card = scene.render.monster_line(monster, parts.bans_in_play(view))
        lines.append(f"{card} · {parts.missing_for(scene, view, monster) or '✅'}")
    if character := view.characters[view.seat or 0]:
        lines.append(small(vocabulary.character_line(scene.t, character)))
    return [*lines, parts.cards_held(scene, view)]


def _targets(scene: Scene, view: ObservadorView) -> str:
    most = _MOST_TARGETS
    if parts.is_crowded(view):
        # A steal that can be made has its own button.
        most = 0 if any(isinstance(move, Steal) for move in view.moves) else 1
    cards = []
    for _, monster in parts.nearest_steals(view)[:most]:
        worth = scene.render.worth(monster)
        card = f"{vocabulary.emoji_of(monster)} {worth and escaped(worth)} {scene.render.cost(monster.needs)}"
        cards.append(vocabulary.GLUE.join(card.split()))
    return small(scene.t("hand-targets", monsters=dotted(*cards))) if cards else ""
