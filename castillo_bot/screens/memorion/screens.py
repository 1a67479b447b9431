"""Memorión's screens, and what their buttons mean."""

from castillo_bot.engine.memorion import CATCHES_TO_END, Effect, MemorionView, Outcome
from castillo_bot.engine.moves import Flip, Hunt, Move, Swap
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import vocabulary
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import ModeScreens, Section
from castillo_bot.screens.presses import Ids, Press
from castillo_bot.screens.scene import Scene

from .board import board
from .layout import layout_of
from .parts import last_effect, outcome_line


class MemorionScreens(ModeScreens[MemorionView]):
    emoji = "🧠"

    def position(self, scene: Scene, view: MemorionView) -> list[str]:
        scores = scene.scores(view, goal=CATCHES_TO_END)
        return [scores, *scene.seats_catches(view), *layout_of(scene).cells(scene, view)]

    def board(self, scene: Scene, view: MemorionView, ids: Ids) -> Section:
        return board(scene, view, ids)

    def hand(self, scene: Scene, view: MemorionView, ids: Ids, framing: Framing) -> Section:
        return layout_of(scene).hand(scene, view, ids, framing)

    def alone(self, scene: Scene, view: MemorionView, ids: Ids, framing: Framing) -> Section:
        """The monsters' buttons lie under their picture, and the cells under those."""
        board = self.board(scene, view, ids)
        hand = self.hand(scene, view, ids, framing._replace(whole=True))
        return Section([*hand.lines, *board.lines], board.note, board.prompt, hand.art, [hand.last_row, *board.rows])

    def move(self, view: MemorionView, seat: int, press: Press) -> Move:
        match press.verb:
            case "flip":
                return Flip(seat, press.number())
            case "hunt":
                return Hunt(seat, press.pick(view.hand).id)
            case "swap":
                return Swap(seat, press.pick(view.hand).id)
        raise Refusal(Reason.BAD_BUTTON)

    def advice(self, scene: Scene, view: MemorionView, move: Move) -> str | None:
        match move:
            case Flip():
                return scene.t("hint-flip", number=move.cell + 1)
            case Hunt() | Swap() if view.seat is not None:
                key = "hint-hunt" if isinstance(move, Hunt) else "hint-swap"
                return scene.t(key, **vocabulary.in_sentence(scene.t, view.deck.by_id[move.monster]))
        return None

    def last_move(self, scene: Scene, view: MemorionView) -> str:
        t = scene.t
        attempt = view.attempt
        if attempt is None:
            return ""
        who = scene.who(attempt.seat)
        if not attempt.upturned:
            return t("memorion-hunt-begins", who=who, **vocabulary.in_sentence(t, attempt.monster))
        if attempt.outcome in (Outcome.SWAPPED, Outcome.MISSED) or view.finished:
            return outcome_line(scene, attempt)
        cell, kind, _ = attempt.upturned[-1]
        flip = t("memorion-flipped", who=who, number=cell + 1, object=scene.render.one_object(kind))
        return f"{flip}\n{outcome_line(scene, attempt)}" if attempt.outcome else flip

    def tips(self, view: MemorionView) -> list[str]:
        attempt = view.attempt
        if view.seat != view.turn or not attempt or not view.hunting:
            return []
        if view.can_swap:
            return ["tip-memorion-llave"]
        # The line that a tip would take is explaining the card.
        if last_effect(view) in (Effect.LLAVE, Effect.PARDONED):
            return []
        useful = {
            "tip-memorion-candado": attempt.pardons,
            "tip-memorion-mochila": attempt.mochilas,
            "tip-memorion-flip": True,
        }
        return [tip for tip, applies in useful.items() if applies]
