"""What Observador's board and hand share, in symbols and in words."""

from castillo_bot.engine.cards import TOOL_OF, Character, Monster, Obj
from castillo_bot.engine.moves import Catch, Steal
from castillo_bot.engine.observador import ObservadorView, cost, stealable
from castillo_bot.engine.payments import shortfall
from castillo_bot.pictures.specs import TOOL_EMOJI, Card, Height
from castillo_bot.screens import vocabulary
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Art

# A table of more has narrow cards, which gain nothing from height.
_FEW_MONSTERS = 3
_MOST_BUTTONS = 4
_MOST_BUTTONS_WITH_STEALS = 2


def bans_in_play(view: ObservadorView) -> tuple[Obj, ...]:
    return (Obj.CANDADO, Obj.LLAVE) if view.options.keys else (Obj.CANDADO,)


def is_crowded(view: ObservadorView) -> bool:
    """Whether a hand has so many buttons that a phone has no room for a tip, or for many steals to aim at."""
    within_reach = {move.monster for move in view.moves if isinstance(move, Catch | Steal)}
    return len(within_reach) > (_MOST_BUTTONS_WITH_STEALS if stealable(view) else _MOST_BUTTONS)


def table_art(scene: Scene, view: ObservadorView, held: tuple[Card, ...] = ()) -> Art:
    height = Height.TALL if len(view.table) <= _FEW_MONSTERS else Height.USUAL
    return scene.table_art(view.table, bans_in_play(view), height, held)


def monsters_left(scene: Scene, view: ObservadorView) -> list[str]:
    facts = [scene.t("monsters-left", count=view.monsters_in_pile + sum(map(bool, view.table)))]
    if view.options.keys and not view.stealing_open:
        facts.append(scene.t("observador-no-stealing"))
    return facts


def scores(scene: Scene, view: ObservadorView) -> str:
    return scene.scores(view, *monsters_left(scene, view))


def discards(scene: Scene, view: ObservadorView) -> str:
    if view.top_discard is None:
        return scene.t("observador-no-discards")
    return scene.t("observador-discards", top=scene.render.objects([view.top_discard]))


def marked_name(scene: Scene, view: ObservadorView, seat: int) -> str:
    """A seat's name after its tool's emoji or, if it has no tool, a computer's or a person's."""
    if character := view.characters[seat]:
        mark = TOOL_EMOJI[TOOL_OF[character]]
    else:
        mark = "🤖" if scene.table.seats[seat].level else "👤"
    return f"{mark} {scene.who(seat)}"


def character_with_tool(scene: Scene, character: Character) -> str:
    return f"{vocabulary.character_name(character)} ({scene.t(f'tool-{TOOL_OF[character]}')})"


def cards_held(scene: Scene, view: ObservadorView) -> str:
    return scene.t("hand-cards", cards=scene.render.objects(view.hand, spaced=True))


def missing_for(scene: Scene, view: ObservadorView, monster: Monster) -> str:
    """What the reader lacks to take a monster, or "" if nothing."""
    missing = _missing(view, monster)
    return scene.t("hand-missing", count=len(missing), objects=scene.render.cost(missing)) if missing else ""


def nearest_steals(view: ObservadorView) -> list[tuple[int, Monster]]:
    """The monsters that a llave could take, each with its owner: the nearest first, then the most valuable."""

    def distance(steal: tuple[int, Monster]) -> tuple[int, int]:
        _, monster = steal
        return len(_missing(view, monster)), -monster.points

    return sorted(stealable(view), key=distance)


def _missing(view: ObservadorView, monster: Monster) -> tuple[Obj, ...]:
    return shortfall(cost(monster, view.tool(view.seat or 0)), view.hand)
