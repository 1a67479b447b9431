"""Memorión's board. It keeps no trace of where a card was once the next hunt begins."""

from castillo_bot.engine.memorion import CATCHES_TO_END, CELLS, Effect, MemorionView, Outcome
from castillo_bot.engine.moves import Flip, Hunt, Move, Swap
from castillo_bot.host.refusals import Reason, Refusal
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.screens import words
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import ModeScreens, Section
from castillo_bot.screens.presses import Ids, Press
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import ROW_WIDTH

from . import hand as hands
from .parts import grid, hunt_lines, last_effect, note, outcome_line

_FACE_DOWN = "⬛"


class MemorionScreens(ModeScreens[MemorionView]):
    emoji = "🧠"

    def position(self, scene: Scene, view: MemorionView) -> list[str]:
        lines = [scene.scores(view, goal=CATCHES_TO_END), *scene.seats_catches(view)]
        hunt = hunt_lines(scene, view) if view.hunting else []
        up = {card.cell: OBJECT_EMOJI[card.object] for card in view.attempt.upturned} if view.attempt else {}
        cells = [up.get(cell, _FACE_DOWN) for cell in range(CELLS)]
        rows = [f"## {' '.join(cells[start : start + ROW_WIDTH])}" for start in range(0, CELLS, ROW_WIDTH)]
        return lines + hunt + ([] if scene.in_words else rows)

    def board(self, scene: Scene, view: MemorionView, ids: Ids) -> Section:
        """Short enough to share a phone's screen with a hand."""
        turn = view.turn or 0
        theirs = view.hunting and not scene.table.seats[turn].automatic and not scene.table.queued
        lines = [scene.scores(view, goal=CATCHES_TO_END), *hunt_lines(scene, view)]
        prompt = scene.t(_prompt(scene, view), who=scene.who_in_brief(turn))
        return Section(lines, note(scene, view), prompt, rows=grid(scene, view, ids, enabled=theirs))

    def hand(self, scene: Scene, view: MemorionView, ids: Ids, framing: Framing) -> Section:
        return hands.hand(scene, view, ids, framing)

    def alone(self, scene: Scene, view: MemorionView, ids: Ids, framing: Framing) -> Section:
        """The monsters' buttons lie under their picture, and the cells under those."""
        board, hand = self.board(scene, view, ids), self.hand(scene, view, ids, framing._replace(in_channel=True))
        choosing = view.seat == view.turn and not (view.hunting or scene.table.queued)
        lines, rows = [*hand.lines, *board.lines], [hand.last_row, *board.rows]
        return Section(lines, board.note, hand.prompt if choosing else board.prompt, hand.art, rows)

    def move(self, view: MemorionView, seat: int, press: Press) -> Move:
        match press.verb:
            case "flip":
                return Flip(seat, press.number())
            case "hunt":
                return Hunt(seat, press.pick(view.hand).id)
            case "swap":
                return Swap(seat, press.pick(view.hand).id)
        raise Refusal(Reason.BAD_BUTTON)

    def advice(self, scene: Scene, view: MemorionView, move: Move) -> str:
        match move:
            case Flip():
                return scene.t("hint-flip", number=move.cell + 1)
            case Hunt() | Swap() if view.seat is not None:
                key = "hint-hunt" if isinstance(move, Hunt) else "hint-swap"
                return scene.t(key, **words.in_sentence(scene.t, view.deck.by_id[move.monster]))
        return scene.t("hint-in-hand")

    def last_move(self, scene: Scene, view: MemorionView) -> str:
        t, attempt = scene.t, view.attempt
        if attempt is None:
            return ""
        who = scene.who(attempt.seat)
        if not attempt.upturned:
            return t("memorion-hunt-begins", who=who, **words.in_sentence(t, attempt.monster))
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
        specials = ["tip-memorion-candado"] * bool(attempt.pardons) + ["tip-memorion-mochila"] * bool(attempt.mochilas)
        return [*specials, "tip-memorion-flip"]


def _prompt(scene: Scene, view: MemorionView) -> str:
    if scene.table.queued:
        return "memorion-prompt-queued"
    if scene.table.seats[view.turn or 0].automatic:
        return "prompt-computer"
    if view.can_swap:
        return "memorion-prompt-swap"
    return "memorion-prompt-flip" if view.hunting else "memorion-prompt-hunt"
