"""Memorión's hand. Its ids name places, never a monster."""

from castillo_bot.engine import events
from castillo_bot.engine.memorion import CATCHES_TO_END, MemorionView
from castillo_bot.pictures.specs import Height, Spread
from castillo_bot.screens import words
from castillo_bot.screens.escaping import short
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.screen import Art, Button, Row, Style, label

from .parts import grid, new_cards, note, progress

# Three such labels fit across a phone, each under its card.
_LONGEST_NAME = 11


def hand(scene: Scene, view: MemorionView, ids: Ids, framing: Framing) -> Section:
    """It is the same through every flip, which saves its edits; and always as high, since the board lies above it."""
    if scene.in_words:
        return _in_words(scene, view, ids)
    t, offer = scene.t, _offer(scene, view)
    ids = ids if offer else Ids(ids.game, ids.surface)
    buttons = tuple(
        Button(
            ids(offer or "hunt", place),
            short(words.name_of(t, monster), _LONGEST_NAME) if monster else words.NOTHING,
            style=Style.BAD if offer == "swap" else Style.MAIN,
            enabled=bool(offer and monster),
        )
        for place, monster in enumerate(view.hand)
    )
    prompt = t("memorion-hand-swap" if offer == "swap" else "memorion-hand-hunt" if offer else "memorion-hand-wait")
    prompt = prompt if any(view.hand) else t("memorion-hand-empty")
    lines = [] if scene.look is Look.PICTURES else [scene.render.monster_line(each) for each in view.hand if each]
    height = Height.STRIP if framing.in_channel else Height.TALL
    art = Art(Spread(scene.cards(view.hand), height), "mano.png", t("alt-monsters-held"))
    if framing.in_channel:
        return Section(lines, None, prompt, art, last_row=buttons)
    caught = view.caught[view.seat or 0]
    own = t("hand-caught", monsters=scene.render.catches(caught)) if caught else t("memorion-goal", goal=CATCHES_TO_END)
    return Section([scene.scores(view, goal=CATCHES_TO_END), *lines], own, prompt, art, [buttons])


def _offer(scene: Scene, view: MemorionView) -> str | None:
    """The verb of what can be done with a monster now."""
    if view.seat != view.turn or scene.table.queued:
        return None
    return "swap" if view.can_swap else None if view.hunting else "hunt"


def _in_words(scene: Scene, view: MemorionView, ids: Ids) -> Section:
    t, offer, mine = scene.t, _offer(scene, view), view.seat == view.turn
    lines = [scene.scores(view, goal=CATCHES_TO_END), *scene.seats_catches(view), t("memorion-held")]
    lines += [*(scene.render.monster_line(each) for each in view.hand if each), *_hunts(scene, view)]
    rows: list[Row] = []
    if view.attempt and view.hunting:
        lines.append(progress(scene, view.attempt))
        rows += grid(scene, view, ids, enabled=True) if mine else []
    if offer:
        key = "memorion-swap-monster" if offer == "swap" else "memorion-hunt-monster"
        names = [(place, words.name_of(t, each)) for place, each in enumerate(view.hand) if each]
        rows.append(tuple(Button(ids(offer, at), label(t(key, name=name)), style=Style.MAIN) for at, name in names))
    if not mine or scene.table.queued:
        prompt = t("prompt-computer", who=scene.who(view.turn or 0))
    else:
        prompt = t("memorion-hand-flip" if view.hunting else "memorion-hand-hunt")
    return Section(lines, note(scene, view), prompt, None, rows)


def _hunts(scene: Scene, view: MemorionView) -> list[str]:
    """A line for each hunt of the last round. They go when the reader's next begins, as the cards do from sight."""
    t, hunts = scene.t, list[list[str]]()
    for event in view.since_own_hunt:
        match event:
            case events.Hunted(seat, monster):
                hunts.append([t("memorion-hunt-begins", who=scene.who(seat), **words.in_sentence(t, monster))])
            case events.Flipped(_, cell, kind):
                hunts[-1].append(f"{cell + 1}: {t(f'object-{kind}')}.")
            case events.Caught():
                hunts[-1].append(t("memorion-succeeds"))
            case events.Swapped():
                hunts[-1].append(t("memorion-swaps"))
            case events.Refilled(cells):
                hunts[-1].append(words.unmarked(new_cards(t, cells)))
            case events.Relaid() if hunts:
                hunts[-1].append(words.unmarked(t("memorion-relaid")))
    for hunt in hunts[: len(hunts) - view.hunting]:
        # One that is over, and that ends on a card.
        if hunt[-1][0].isdigit():
            hunt.append(t("memorion-fails"))
    return [" ".join(hunt) for hunt in hunts[-len(view.caught) :]]
