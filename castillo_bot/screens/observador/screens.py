"""Observador's screens, and what their buttons mean."""

from castillo_bot.engine import events
from castillo_bot.engine.cards import Obj, Tool
from castillo_bot.engine.moves import Catch, Choose, Discard, Draw, Move, Pass, Steal
from castillo_bot.engine.observador import ObservadorView, Phase, stealable
from castillo_bot.screens import vocabulary
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import ModeScreens, Section
from castillo_bot.screens.presses import Ids, Press
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import small

from . import buttons, news, parts, renewal
from .board import board, position, seat_lines
from .hand import hand


class ObservadorScreens(ModeScreens[ObservadorView]):
    emoji = "🔍"
    page_verbs = buttons.PAGE_VERBS
    played_on_board = False

    def position(self, scene: Scene, view: ObservadorView) -> list[str]:
        return position(scene, view)

    def board(self, scene: Scene, view: ObservadorView, ids: Ids) -> Section:
        return board(scene, view, ids)

    def hand(self, scene: Scene, view: ObservadorView, ids: Ids, framing: Framing) -> Section:
        return hand(scene, view, ids, framing.page)

    def alone(self, scene: Scene, view: ObservadorView, ids: Ids, framing: Framing) -> Section:
        """With no board to look at, the hand also has the rivals' tools and catches."""
        section = self.hand(scene, view, ids, framing)
        if view.phase is Phase.CHOOSE:
            return section
        rivals = [small(line) for seat, line in enumerate(seat_lines(scene, view)) if seat != view.seat]
        return section._replace(lines=[*rivals, *section.lines])

    def move(self, view: ObservadorView, seat: int, press: Press) -> Move:
        return buttons.move(view, seat, press)

    def advice(self, scene: Scene, view: ObservadorView, move: Move) -> str | None:
        t = scene.t
        match move:
            case Choose():
                return t("hint-choose", character=vocabulary.character_name(move.character))
            case _ if view.seat is None:
                return None
            case Catch() | Steal():
                forms = vocabulary.in_sentence(t, view.deck.by_id[move.monster])
                key = "hint-catch" if isinstance(move, Catch) else "hint-steal"
                return t(key, pay=scene.render.cost(move.pay), **forms)
            case Discard():
                return t("hint-discard", object=scene.render.one_object(move.object))
        return t("hint-press", label=buttons.label_of(scene, view, move))

    def last_move(self, scene: Scene, view: ObservadorView) -> str:
        match view.last_move:
            case None:
                return ""
            case Draw(seat):
                return scene.t("event-drew", who=scene.who(seat))
        latest = next(event for event in reversed(view.recent) if not isinstance(event, events.Reshuffled))
        return news.event_line(scene, latest)

    def replayed_move(self, scene: Scene, view: ObservadorView, move: Move | None) -> str:
        if isinstance(move, Pass):
            return scene.t("event-passed", who=scene.who(move.seat))
        return self.last_move(scene, view)

    def tips(self, view: ObservadorView) -> list[str]:
        if view.seat != view.turn or view.phase is not Phase.ACT:
            return []
        if parts.is_crowded(view):
            return []
        robbed = any(news.is_own_loss(view, event) for event in news.unread(view))
        useful = {
            "tip-observador-robbed": robbed and view.stealing_open,
            "tip-observador-candado": Obj.CANDADO in view.hand,
            "tip-observador-needs": True,
            renewal.TIP: view.tool(view.seat or 0) is Tool.LINTERNA,
            "tip-observador-llave": bool(stealable(view)),
            "tip-observador-mochila": Obj.MOCHILA in view.hand,
        }
        return [tip for tip, applies in useful.items() if applies]
