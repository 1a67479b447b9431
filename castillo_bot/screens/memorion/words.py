"""Memorión's layout in words, where the hand holds the cells too and tells of the flips that its reader missed."""

from castillo_bot.engine import events
from castillo_bot.engine.cards import Obj
from castillo_bot.engine.memorion import CATCHES_TO_END, CELLS, Attempt, MemorionView
from castillo_bot.screens import vocabulary
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Row, Style, dotted, in_rows, label

from . import parts


def cells(scene: Scene, view: MemorionView) -> list[str]:
    if not view.attempt or not view.hunting:
        return []
    return [parts.hunt_heading(scene, view.attempt, "🎯"), _progress(scene, view.attempt)]


def hand(scene: Scene, view: MemorionView, ids: Ids, framing: Framing) -> Section:
    t = scene.t
    on_turn = view.seat == view.turn
    lines = [
        scene.scores(view, goal=CATCHES_TO_END),
        *scene.seats_catches(view),
        t("memorion-held"),
        *(scene.render.monster_line(monster) for monster in view.hand if monster),
        *_hunts(scene, view),
    ]
    rows: list[Row] = []
    if view.attempt and view.hunting:
        lines.append(_progress(scene, view.attempt))
        if on_turn:
            rows += _grid(t, view.attempt, ids)
    if offer := parts.offer(scene, view):
        rows.append(_monster_buttons(t, view, ids, offer))
    if not on_turn or scene.table.queued:
        prompt = t("prompt-computer", who=scene.who(view.turn or 0))
    else:
        prompt = t("memorion-hand-flip" if view.hunting else "memorion-hand-hunt")
    return Section(lines, parts.note(scene, view), prompt, None, rows)


def _progress(scene: Scene, attempt: Attempt) -> str:
    facts = [parts.still_missing(scene, attempt)]
    if found := parts.found(attempt):
        facts.append(scene.t("memorion-found", objects=scene.render.objects(found)))
    if attempt.pardons:
        facts.append(scene.t("memorion-pardons", count=attempt.pardons))
    return dotted(*facts)


def _grid(t: Texts, attempt: Attempt, ids: Ids) -> list[Row]:
    buttons = [Button(ids("flip", cell), t("memorion-cell", number=cell + 1)) for cell in range(CELLS)]
    for cell, kind, _ in attempt.upturned:
        buttons[cell] = Button(ids("flip", cell), _upturned(t, cell, kind), enabled=False)
    return in_rows(buttons)


def _upturned(t: Texts, cell: int, kind: Obj) -> str:
    return f"{cell + 1}: {t(f'object-{kind}')}"


def _monster_buttons(t: Texts, view: MemorionView, ids: Ids, offer: str) -> Row:
    key = "memorion-swap-monster" if offer == "swap" else "memorion-hunt-monster"
    return tuple(
        Button(ids(offer, place), label(t(key, name=vocabulary.name_of(t, monster))), style=Style.MAIN)
        for place, monster in enumerate(view.hand)
        if monster
    )


def _hunts(scene: Scene, view: MemorionView) -> list[str]:
    """A line for each hunt of the last round. They go when the reader's next begins, as the cards do from sight."""
    t = scene.t
    hunts: list[list[str]] = []
    for event in view.since_own_hunt:
        match event:
            case events.Hunted(seat, monster):
                hunts.append([t("memorion-hunt-begins", who=scene.who(seat), **vocabulary.in_sentence(t, monster))])
            case events.Flipped(_, cell, kind):
                hunts[-1].append(f"{_upturned(t, cell, kind)}.")
            case events.Caught():
                hunts[-1].append(t("memorion-succeeds"))
            case events.Swapped():
                hunts[-1].append(t("memorion-swaps"))
            case events.Refilled(refilled):
                hunts[-1].append(vocabulary.unmarked(parts.new_cards(t, refilled)))
            case events.Relaid() if hunts:
                hunts[-1].append(vocabulary.unmarked(t("memorion-relaid")))
    over = hunts[:-1] if view.hunting else hunts
    for hunt in over:
        ends_on_a_flip = hunt[-1][0].isdigit()
        if ends_on_a_flip:
            hunt.append(t("memorion-fails"))
    seats = len(view.caught)
    return [" ".join(hunt) for hunt in hunts[-seats:]]
