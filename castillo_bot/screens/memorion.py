"""Memorión's board and hand. Neither keeps a trace of where a card was once the next hunt begins."""

from functools import lru_cache

from castillo_bot.engine.cards import Monster
from castillo_bot.engine.memorion import CATCHES_TO_END, CELLS, Attempt, Effect, MemorionView, Outcome
from castillo_bot.engine.moves import Flip, Hunt, Move, Swap
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.pictures.specs import OBJECT_EMOJI, Spread

from . import words
from .catalogue import Texts
from .presses import Ids, Press
from .scene import ModeScreens, Part, Scene
from .screen import Art, Button, Row, Style, in_rows, paragraphs, small

_STYLES = {Effect.MISS: Style.BAD, Effect.PARDONED: Style.BAD, Effect.COUNTS: Style.GOOD, Effect.MOCHILA: Style.GOOD}
_CELLS = [(str(cell), str(cell + 1)) for cell in range(CELLS)]
_TIPS = {
    Effect.MOCHILA: "tip-memorion-mochila",
    Effect.CANDADO: "tip-memorion-candado",
    Effect.LLAVE: "tip-memorion-llave",
}


class MemorionScreens(ModeScreens[MemorionView]):
    emoji, colour = "🧠", 0x3888E8

    def position(self, scene: Scene, view: MemorionView) -> str:
        t, seats = scene.t, []
        for number, caught in enumerate(view.caught):
            progress = [
                t("memorion-progress", count=len(caught), goal=CATCHES_TO_END),
                words.catches_in_brief(t, caught),
            ]
            seats += [scene.standing(number, view), small(": ".join(filter(None, progress)))]
        piles = t("monsters-left", count=view.monsters_in_pile)
        hunt = _hunt_lines(scene, view.attempt) if view.attempt else []
        return paragraphs([*seats, small(piles)], [*hunt, t("memorion-relaid") if view.relaid else ""])

    def board(self, scene: Scene, view: MemorionView, ids: Ids) -> Part:
        t, turn, attempt = scene.t, view.turn or 0, view.attempt
        theirs = not scene.table.seats[turn].automatic and not scene.table.queued
        cells = list(_face_down(ids, theirs and view.hunting))
        for cell, kind, effect in attempt.upturned if attempt else ():
            cells[cell] = Button(ids("flip", cell), "", OBJECT_EMOJI[kind], _STYLES.get(effect, Style.MAIN), False)
        verb = "swap" if view.can_swap else "hunt"
        offered = theirs and (view.can_swap or not view.hunting)
        places = tuple(
            Button(ids(verb, place), t(f"memorion-{verb}-place", place=place + 1), "", Style.MAIN, offered and filled)
            for place, filled in enumerate(view.filled_places[turn])
        )
        art = None
        if attempt:
            alt = t("alt-monster", name=words.name_of(t, attempt.monster))
            art = Art(Spread((words.monster_card(t, attempt.monster),)), "monstruo.png", alt, thumbnail=True)
        return Part(t(_prompt(scene, view), who=scene.who(turn)), [*in_rows(cells), places], art)

    def hand(self, scene: Scene, view: MemorionView, ids: Ids, page: Press | None) -> Part:
        mine = view.seat == view.turn
        choosing, swapping = mine and not view.hunting and not scene.table.queued, mine and view.can_swap
        if choosing or swapping:
            return _hand(scene.t, view.hand, ids, "swap" if swapping else "hunt")
        # A hand stays the same through a hunt and the others' turns, which saves its edits.
        return _hand(scene.t, view.hand, Ids(ids.game, ids.surface), None)

    def move(self, view: MemorionView, seat: int, press: Press) -> Move:
        match press.verb:
            case "flip":
                return Flip(seat, press.number())
            case "hunt":
                return Hunt(seat, press.pick(view.hand).id)
            case "swap":
                return Swap(seat, press.pick(view.hand).id)
        raise Refusal(No.BAD_BUTTON)

    def advice(self, scene: Scene, view: MemorionView, move: Move) -> str:
        match move:
            case Flip():
                return scene.t("hint-flip", number=move.cell + 1)
            case Hunt() | Swap():
                monster = view.deck.by_id[move.monster]
                key = "hint-hunt" if isinstance(move, Hunt) else "hint-swap"
                return scene.t(key, place=view.hand.index(monster) + 1, **words.in_sentence(scene.t, monster))
        raise ValueError(move)

    def last_move(self, scene: Scene, view: MemorionView) -> str:
        return _latest(scene, view.attempt).partition("\n")[0] if view.attempt else ""

    def tips(self, view: MemorionView) -> list[str]:
        """Only once the hunt is over, since a tip pushes the cells up."""
        attempt = view.attempt
        if not attempt or attempt.seat != view.seat or view.hunting:
            return []
        return [_TIPS[card.effect] for card in attempt.upturned if card.effect in _TIPS]


@lru_cache(maxsize=512)
def _hand(t: Texts, monsters: tuple[Monster | None, ...], ids: Ids, offer: str | None) -> Part:
    """`offer` is the verb that can be pressed now. Cached, since every flip asks whether each hand has changed."""
    verb = offer or "hunt"
    rows: list[Row] = []
    for place, monster in enumerate(monsters):
        if monster:
            label = t(f"memorion-{verb}-monster", name=words.name_of(t, monster))
            rows.append((Button(ids(verb, place), label, words.emoji_of(monster), Style.MAIN, bool(offer)),))
    if not rows:
        return Part(t("memorion-hand-empty"))
    prompt = "memorion-hand-swap" if offer == "swap" else "memorion-hand-hunt" if offer else "memorion-hand-wait"
    return Part(t(prompt), tuple(rows), *_holding(t, monsters))


@lru_cache(maxsize=4096)
def _holding(t: Texts, monsters: tuple[Monster | None, ...]) -> tuple[Art, str]:
    lines = [
        f"**{place + 1}** {words.headline(t, each)}\n└ {words.icons(each.needs)}"
        for place, each in enumerate(monsters)
        if each
    ]
    cards = tuple(words.monster_card(t, each, str(place + 1)) if each else None for place, each in enumerate(monsters))
    return Art(Spread(cards), "mano.png", t("alt-hand")), "\n".join(lines)


@lru_cache(maxsize=256)
def _face_down(ids: Ids, enabled: bool) -> tuple[Button, ...]:
    flip = ids("flip")
    return tuple([Button(flip + cell, number, "", Style.PLAIN, enabled) for cell, number in _CELLS])


def _prompt(scene: Scene, view: MemorionView) -> str:
    if scene.table.queued:
        return "memorion-prompt-queued"
    if scene.table.seats[view.turn or 0].automatic:
        return "prompt-computer"
    if view.can_swap:
        return "memorion-prompt-swap"
    return "memorion-prompt-flip" if view.hunting else "memorion-prompt-hunt"


def _hunt_lines(scene: Scene, attempt: Attempt) -> list[str]:
    """As many lines all through a hunt, each short enough for a phone, so that the cells stay under the finger."""
    t = scene.t
    found = [card.object for card in attempt.upturned if card.effect in (Effect.COUNTS, Effect.MOCHILA)]
    to_go = max(0, len(attempt.missing) - attempt.mochilas)
    missing = words.icons(attempt.missing) if to_go else words.NOTHING
    if to_go and attempt.mochilas:
        missing = t("memorion-any-of", count=to_go, objects=missing)
    return [
        words.headline(t, attempt.monster),
        t("memorion-found", objects=words.icons(found) or words.NOTHING),
        t("memorion-missing", objects=missing),
        t("memorion-pardons", count=attempt.pardons),
        _latest(scene, attempt),
    ]


def _latest(scene: Scene, attempt: Attempt) -> str:
    t, who = scene.t, scene.who(attempt.seat)
    if attempt.outcome is Outcome.SWAPPED:
        return t("memorion-swapped", who=who)
    if attempt.outcome is Outcome.EXHAUSTED:
        return t("memorion-exhausted", who=who)
    if attempt.outcome is Outcome.CAUGHT:
        numbers = [str(card.cell + 1) for card in sorted(attempt.used_up)]
        caught = t("memorion-caught", who=who, **words.in_sentence(t, attempt.monster))
        return f"{caught}\n-# {t('memorion-used', numbers=t.listed(numbers))}"
    if not attempt.upturned:
        return t("memorion-hunting", who=who)
    cell, kind, effect = attempt.upturned[-1]
    return t(f"memorion-flip-{effect.name.lower()}", who=who, number=cell + 1, object=OBJECT_EMOJI[kind])
