"""Memorión's board. It keeps no trace of where a card was once the next hunt begins."""

from functools import lru_cache

from castillo_bot.engine.memorion import CATCHES_TO_END, CELLS, Attempt, Effect, MemorionView, Outcome
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.screens import vocabulary
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Row, Style, dotted, in_rows

from . import parts

_STYLES = {Effect.MISS: Style.BAD, Effect.PARDONED: Style.BAD, Effect.COUNTS: Style.GOOD, Effect.MOCHILA: Style.GOOD}


def board(scene: Scene, view: MemorionView, ids: Ids) -> Section:
    """The board is short enough to share a phone's screen with a hand."""
    turn = view.turn or 0
    can_flip = (
        view.hunting and view.seat in (None, turn) and not (scene.table.seats[turn].automatic or scene.table.queued)
    )
    lines = [scene.scores(view, goal=CATCHES_TO_END), *hunt_lines(scene, view)]
    prompt = scene.t(_prompt(scene, view), who=scene.who_in_brief(turn))
    return Section(lines, _note(scene, view), prompt, rows=_grid(view, ids, enabled=can_flip))


def hunt_lines(scene: Scene, view: MemorionView) -> list[str]:
    """The latest hunt, always in two lines, so that the cells stay under the finger."""
    t = scene.t
    attempt = view.attempt
    if attempt is None:
        return [t("memorion-dealt"), t("memorion-goal", goal=CATCHES_TO_END)]
    if attempt.outcome is None:
        return [parts.hunt_heading(scene, attempt, vocabulary.emoji_of(attempt.monster)), _progress(scene, attempt)]
    outcome = parts.outcome_line(scene, attempt)
    if view.relaid:
        return [outcome, t("memorion-relaid")]
    if attempt.outcome is Outcome.CAUGHT:
        return [outcome, parts.new_cards(t, (card.cell for card in attempt.used_up))]
    return [outcome, t("memorion-remember")]


def _progress(scene: Scene, attempt: Attempt) -> str:
    found = scene.render.objects(parts.found(attempt))
    pardons = scene.t("memorion-pardons.short", count=attempt.pardons) if attempt.pardons else ""
    return dotted(parts.still_missing(scene, attempt), pardons or (found and f"✅ {found}"))


def _grid(view: MemorionView, ids: Ids, *, enabled: bool) -> list[Row]:
    cells = list(_face_down(ids, enabled))
    if view.attempt:
        for cell, kind, effect in view.attempt.upturned:
            # Discord dims a disabled button, and these are the cards to remember. A press on one is refused.
            cells[cell] = Button(ids("flip", cell), "", OBJECT_EMOJI[kind], _STYLES.get(effect, Style.MAIN))
    return in_rows(cells)


@lru_cache(maxsize=256)
def _face_down(ids: Ids, enabled: bool) -> tuple[Button, ...]:
    return tuple(Button(ids("flip", cell), str(cell + 1), enabled=enabled) for cell in range(CELLS))


def _note(scene: Scene, view: MemorionView) -> str:
    turn = view.turn or 0
    if view.caught[turn] and not view.hunting:
        monsters = scene.render.catches(view.caught[turn])
        return scene.t("seat-catches", who=scene.who_in_brief(turn), monsters=monsters)
    return parts.note(scene, view)


def _prompt(scene: Scene, view: MemorionView) -> str:
    if scene.table.queued:
        return "memorion-prompt-queued"
    if scene.table.seats[view.turn or 0].automatic or view.seat not in (None, view.turn):
        return "prompt-computer"
    if view.can_swap:
        return "memorion-prompt-swap"
    if view.seat is not None:
        return "memorion-hand-flip" if view.hunting else "memorion-hand-hunt"
    return "memorion-prompt-flip" if view.hunting else "memorion-prompt-hunt"
