"""What Memorión's board shows, and a hand in words too."""

from collections.abc import Iterable
from functools import lru_cache

from castillo_bot.engine.memorion import CATCHES_TO_END, CELLS, Attempt, Effect, MemorionView, Outcome
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.screens import words
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.escaping import escaped
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Row, Style, dotted, in_rows

_STYLES = {Effect.MISS: Style.BAD, Effect.PARDONED: Style.BAD, Effect.COUNTS: Style.GOOD, Effect.MOCHILA: Style.GOOD}


def grid(scene: Scene, view: MemorionView, ids: Ids, *, enabled: bool) -> list[Row]:
    t, upturned = scene.t, view.attempt.upturned if view.attempt else ()
    if scene.in_words:
        cells = [Button(ids("flip", n), t("memorion-cell", number=n + 1), enabled=enabled) for n in range(CELLS)]
        for cell, kind, _ in upturned:
            cells[cell] = Button(ids("flip", cell), f"{cell + 1}: {t(f'object-{kind}')}", enabled=False)
        return in_rows(cells)
    cells = list(_face_down(ids, enabled))
    for cell, kind, effect in upturned:
        # Discord dims a disabled button, and these are the cards to remember. A press on one is refused.
        cells[cell] = Button(ids("flip", cell), "", OBJECT_EMOJI[kind], _STYLES.get(effect, Style.MAIN))
    return in_rows(cells)


@lru_cache(maxsize=256)
def _face_down(ids: Ids, enabled: bool) -> tuple[Button, ...]:
    return tuple(Button(ids("flip", cell), str(cell + 1), enabled=enabled) for cell in range(CELLS))


def hunt_lines(scene: Scene, view: MemorionView) -> list[str]:
    """Always two, so that the cells stay under the finger."""
    t, attempt = scene.t, view.attempt
    if attempt is None:
        return [t("memorion-dealt"), t("memorion-goal", goal=CATCHES_TO_END)]
    if attempt.outcome is None:
        worth = scene.render.worth(attempt.monster)
        hunt = t("memorion-hunting", who=scene.who_in_brief(attempt.seat), **words.in_sentence(t, attempt.monster))
        mark = "🎯" if scene.in_words else words.emoji_of(attempt.monster)
        return [dotted(f"{mark} {hunt}", worth and escaped(worth)), progress(scene, attempt)]
    if view.relaid:
        return [outcome_line(scene, attempt), t("memorion-relaid")]
    if attempt.outcome is Outcome.CAUGHT:
        return [outcome_line(scene, attempt), new_cards(t, (card.cell for card in attempt.used_up))]
    return [outcome_line(scene, attempt), t("memorion-remember")]


def progress(scene: Scene, attempt: Attempt) -> str:
    t, to_go = scene.t, len(attempt.missing) - attempt.mochilas
    found = scene.render.objects(
        card.object for card in attempt.upturned if card.effect in (Effect.COUNTS, Effect.MOCHILA)
    )
    missing = scene.render.objects(attempt.missing)
    if attempt.mochilas:
        missing = t("memorion-any-of", count=to_go, objects=missing)
    pardons = t("memorion-pardons", count=attempt.pardons) if scene.in_words else "🛡️" * attempt.pardons
    found = found and (t("memorion-found", objects=found) if scene.in_words else f"✅ {found}")
    return dotted(t("memorion-missing", count=to_go, objects=missing), found, pardons if attempt.pardons else "")


def new_cards(t: Texts, cells: Iterable[int]) -> str:
    return t("memorion-new-cards", numbers=t.listed([str(cell + 1) for cell in sorted(cells)]))


def outcome_line(scene: Scene, attempt: Attempt) -> str:
    t, who = scene.t, scene.who_in_brief(attempt.seat)
    if attempt.outcome is Outcome.SWAPPED:
        return t("memorion-swapped", who=who)
    if attempt.outcome is Outcome.EXHAUSTED:
        return t("memorion-exhausted", who=who)
    if attempt.outcome is Outcome.CAUGHT:
        return t("memorion-caught", who=who, **words.in_sentence(t, attempt.monster))
    cell, kind, _ = attempt.upturned[-1]
    return t("memorion-missed", who=who, number=cell + 1, object=scene.render.one_object(kind))


def last_effect(view: MemorionView) -> Effect | None:
    attempt = view.attempt
    return attempt.upturned[-1].effect if attempt and view.hunting and attempt.upturned else None


def note(scene: Scene, view: MemorionView) -> str:
    t, turn = scene.t, view.turn or 0
    match last_effect(view):
        case Effect.LLAVE:
            return t("memorion-llave" if view.can_swap else "memorion-llave-no-swap")
        case Effect.PARDONED:
            return t("memorion-pardoned")
    if view.caught[turn] and not view.hunting and not scene.in_words:
        return t("seat-catches", who=scene.who_in_brief(turn), monsters=scene.render.catches(view.caught[turn]))
    return t("memorion-pile", count=view.monsters_in_pile)
