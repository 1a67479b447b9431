"""Observador's table."""

from castillo_bot.engine import events
from castillo_bot.engine.cards import TOOL_OF, Obj, Tool
from castillo_bot.engine.moves import Catch, Choose, Discard, Draw, Move, Pass, Steal
from castillo_bot.engine.observador import ObservadorView, Phase, stealable
from castillo_bot.pictures.specs import TOOL_EMOJI
from castillo_bot.screens import words
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import ModeScreens, Section
from castillo_bot.screens.presses import Ids, Press
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.screen import dotted, small

from . import buttons, renewal
from . import hand as hands
from .parts import (
    bans_in_play,
    character_name,
    choosing,
    discards,
    event_line,
    monsters_left,
    table_art,
)

_NEWS_LINES = 2


class ObservadorScreens(ModeScreens[ObservadorView]):
    emoji = "🔍"
    page_verbs = buttons.PAGE_VERBS
    played_on_board = False

    def position(self, scene: Scene, view: ObservadorView) -> list[str]:
        return [*_seats(scene, view), *_monsters(scene, view), small(_piles(scene, view))]

    def board(self, scene: Scene, view: ObservadorView, ids: Ids) -> Section:
        t, turn = scene.t, view.turn or 0
        automatic, who = scene.table.seats[turn].automatic, scene.who(turn)
        if view.phase is Phase.CHOOSE:
            prompt = t("prompt-computer" if automatic else "observador-prompt-choose", who=who)
            return choosing(scene, view, ids, prompt, enabled=not automatic)
        news = [small(event_line(scene, event)) for event in view.recent[-_NEWS_LINES:]]
        lines = [*_seats(scene, view), *news, *([] if scene.look is Look.PICTURES else _monsters(scene, view))]
        prompt = t("prompt-computer" if automatic else "observador-prompt", who=who)
        return Section(lines, _piles(scene, view), prompt, table_art(scene, view))

    def hand(self, scene: Scene, view: ObservadorView, ids: Ids, framing: Framing) -> Section:
        return hands.hand(scene, view, ids, framing.page)

    def alone(self, scene: Scene, view: ObservadorView, ids: Ids, framing: Framing) -> Section:
        """With no board to look at, it also has the rivals' tools and catches."""
        hand, seats = self.hand(scene, view, ids, framing), enumerate(_seats(scene, view))
        return hand._replace(lines=[*(small(line) for number, line in seats if number != view.seat), *hand.lines])

    def move(self, view: ObservadorView, seat: int, press: Press) -> Move:
        return buttons.move(view, seat, press)

    def advice(self, scene: Scene, view: ObservadorView, move: Move) -> str:
        t = scene.t
        match move:
            case Choose():
                return t("hint-choose", character=words.character_name(move.character))
            case _ if view.seat is None:
                return t("hint-in-hand")
            case Catch() | Steal():
                forms = words.in_sentence(t, view.deck.by_id[move.monster])
                key = "hint-catch" if isinstance(move, Catch) else "hint-steal"
                return t(key, pay=scene.render.objects(move.pay), **forms)
            case Discard():
                return t("hint-discard", object=scene.render.one_object(move.object))
        return t("hint-press", label=buttons.label_of(scene, view, move))

    def last_move(self, scene: Scene, view: ObservadorView) -> str:
        match view.last_move:
            case None:
                return ""
            case Draw(seat):
                return scene.t("event-drew", who=scene.who(seat))
        return event_line(
            scene, next(each for each in reversed(view.recent) if not isinstance(each, events.Reshuffled))
        )

    def replayed_move(self, scene: Scene, view: ObservadorView, move: Move | None) -> str:
        if isinstance(move, Pass):
            return scene.t("event-passed", who=scene.who(move.seat))
        return self.last_move(scene, view)

    def tips(self, view: ObservadorView) -> list[str]:
        if view.seat != view.turn or view.phase is not Phase.ACT:
            return []
        robbed = any(isinstance(event, events.Stole) and event.victim == view.seat for event in view.since_own_action)
        useful = {
            "tip-observador-robbed": robbed and view.stealing_open,
            "tip-observador-candado": Obj.CANDADO in view.hand,
            "tip-observador-needs": True,
            renewal.TIP: view.tool(view.seat or 0) is Tool.LINTERNA,
            "tip-observador-llave": bool(stealable(view)),
            "tip-observador-mochila": Obj.MOCHILA in view.hand,
        }
        return [tip for tip, applies in useful.items() if applies]


def _seats(scene: Scene, view: ObservadorView) -> list[str]:
    lines = []
    for number, (caught, character) in enumerate(zip(view.caught, view.characters, strict=True)):
        total = scene.t("points.long" if scene.in_words else "points", points=view.score(number).total)
        mark = TOOL_EMOJI[TOOL_OF[character]] if character else "🤖" if scene.table.seats[number].level else "👤"
        about = character_name(scene, character) if character and scene.in_words else ""
        lines.append(
            dotted(f"{mark} {scene.who(number)}", about, scene.absence(number), total, scene.render.catches(caught))
        )
    return lines


def _monsters(scene: Scene, view: ObservadorView) -> list[str]:
    return [scene.render.monster_line(monster, bans_in_play(view)) for monster in view.table if monster]


def _piles(scene: Scene, view: ObservadorView) -> str:
    variant = "" if scene.scored else scene.t("variant-count")
    return dotted(discards(scene, view), *monsters_left(scene, view), variant)
