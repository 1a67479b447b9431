"""The moves that Observador's hand offers. Its ids name public monsters and places in lists, never a card held.

A second tap lands in the same row, counted from the bottom. So the last row takes every button that leads to the
discards, and never a discard.
"""

from typing import NamedTuple

from castillo_bot.engine.cards import NEEDABLE, Monster, Obj
from castillo_bot.engine.moves import Bury, Catch, Choose, Discard, Draw, Hook, Move, Pass, Renew, Steal
from castillo_bot.engine.observador import ObservadorView, Phase
from castillo_bot.engine.payments import sensible
from castillo_bot.host.refusals import Reason, Refusal
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.screens import words
from castillo_bot.screens.escaping import short
from castillo_bot.screens.presses import Ids, Press
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Row, Style, dotted, in_rows, label

from .parts import FACES

# "ways" lists one monster's payments (or, naming none, the monsters with several), "rob" the steals and "spare" the
# discards; "back" has no page of its own.
PAGE_VERBS = frozenset({"ways", "rob", "spare", "back"})
_SIMPLE_MOVES: dict[str, type[Move]] = {"draw": Draw, "bury": Bury, "hook": Hook, "renew": Renew, "pass": Pass}
_PROMPTS = {Phase.PEEK: "hand-prompt-peek", Phase.HOOK: "hand-prompt-hook", Phase.RENEW: "hand-prompt-renew"}
# A phone shows a row of four catches as two lines of two.
_CATCHES_ACROSS = 4

Offers = dict[Monster, list[Catch | Steal]]


class Controls(NamedTuple):
    prompt: str
    rows: list[Row]
    last_row: tuple[Button, ...]


def move(view: ObservadorView, seat: int, press: Press) -> Move:
    if press.verb in _SIMPLE_MOVES:
        return _SIMPLE_MOVES[press.verb](seat)
    match press.verb:
        case "choose":
            return Choose(seat, press.pick(FACES))
        case "discard":
            return press.pick(_discards(view))
        case "pay":
            return press.pick(_offers(view).get(press.pick(view.deck.monsters), []), 1)
    raise Refusal(Reason.BAD_BUTTON)


def label_of(scene: Scene, view: ObservadorView, simple: Move) -> str:
    name = type(simple).__name__.lower()
    if isinstance(simple, Draw) and view.phase is Phase.PEEK:
        name = "keep"
    elif _has_nothing_to_trade(view):
        name = "go-on"
    return scene.t(f"move-{name}.alone" if scene.in_words else f"move-{name}")


def _has_nothing_to_trade(view: ObservadorView) -> bool:
    return view.phase is Phase.RENEW and Obj.LINTERNA not in view.hand


def controls(scene: Scene, view: ObservadorView, ids: Ids, page: Press | None) -> Controls:
    """For the seat on turn, once it has a character."""
    if view.phase is Phase.ACT:
        offers = _offers(view)
        return _page(scene, view, ids, offers, page) or _actions(scene, view, ids, offers)
    seen = view.peek or view.top_discard
    buttons = tuple(
        Button(ids(type(each).__name__.lower()), label_of(scene, view, each), style=Style.MAIN)
        for each in view.useful_moves
    )
    prompt = "hand-prompt-no-renewal" if _has_nothing_to_trade(view) else _PROMPTS[view.phase]
    return Controls(scene.t(prompt, object=scene.render.one_object(seen) if seen else ""), [], buttons)


def _offers(view: ObservadorView) -> Offers:
    """Each monster within reach, with its payments from the one that best saves special cards."""
    offers: Offers = {}
    for each in view.moves:
        if isinstance(each, Catch | Steal):
            offers.setdefault(view.deck.by_id[each.monster], []).append(each)
    return offers


def _discards(view: ObservadorView) -> list[Discard]:
    return [each for each in view.moves if isinstance(each, Discard)]


def _owner(view: ObservadorView, monster: Monster) -> int:
    return next(seat for seat, caught in enumerate(view.caught) if monster in caught)


def _actions(scene: Scene, view: ObservadorView, ids: Ids, offers: Offers) -> Controls:
    t = scene.t
    if not offers:
        nothing = Button(ids("far"), t("hand-no-catch"), enabled=False)
        return Controls(t("hand-prompt-discard"), _discard_rows(scene, view, ids, Style.PLAIN), (nothing,))
    buttons = [_catch_button(scene, view, ids, monster, offers) for monster in offers if monster in view.table]
    if len(steals := [monster for monster in offers if monster not in view.table]) > 1:
        buttons.append(Button(ids("rob"), t("hand-steal-any"), OBJECT_EMOJI[Obj.LLAVE], Style.GOOD))
    elif steals:
        buttons.append(_steal_button(scene, view, ids, steals[0], offers))
    if others := _with_other_ways(offers):
        only = view.deck.monsters.index(others[0]) if len(others) == 1 else ""
        buttons.append(Button(ids("ways", only), t("hand-other-ways")))
    prompt = t("hand-prompt-catch" if len(steals) < len(offers) else "hand-prompt-steal")
    return Controls(prompt, in_rows(buttons, _CATCHES_ACROSS), (Button(ids("spare"), t("hand-discard-instead")),))


def _catch_button(scene: Scene, view: ObservadorView, ids: Ids, monster: Monster, offers: Offers) -> Button:
    """Its label shows the special cards that the one press would spend."""
    t, pay = scene.t, offers[monster][0].pay
    name, emoji, number = words.name_of(t, monster), words.emoji_of(monster), view.deck.monsters.index(monster)
    if _is_a_choice(offers[monster]):
        text = t("hand-catch", name=name) if scene.in_words else short(name).removesuffix("…")
        return Button(ids("ways", number), label(f"{text}…"), emoji, Style.GOOD)
    if scene.in_words:
        text = _paying(scene, t("hand-catch", name=name), pay)
    else:
        text = f"{short(name)} {words.icons(card for card in pay if card not in NEEDABLE)}".rstrip()
    return Button(ids("pay", f"{number}.0"), label(text), emoji, Style.GOOD)


def _paying(scene: Scene, action: str, pay: tuple[Obj, ...]) -> str:
    return scene.t("hand-paying", action=action, objects=scene.render.objects(pay))


def _is_a_choice(ways: list[Catch | Steal]) -> bool:
    return len(sensible([way.pay for way in ways])) > 1


def _with_other_ways(offers: Offers) -> list[Monster]:
    """The monsters that one press takes, but for which more special cards could be spent."""
    return [monster for monster, ways in offers.items() if len(ways) > 1 and not _is_a_choice(ways)]


def _steal_button(scene: Scene, view: ObservadorView, ids: Ids, monster: Monster, offers: Offers) -> Button:
    """Always one press: a candado cannot steal, so the only choice would be to waste a mochila."""
    t, pay = scene.t, offers[monster][0].pay
    name, victim = words.name_of(t, monster), short(scene.name(_owner(view, monster)))
    if scene.in_words:
        text = _paying(scene, t("hand-steal.alone", name=name, victim=victim), pay)
    else:
        mochilas = words.icons(card for card in pay if card is Obj.MOCHILA)
        text = dotted(
            f"{t('hand-steal', name=short(name), victim=victim)} {mochilas}".rstrip(), scene.render.worth(monster)
        )
    return Button(
        ids("pay", f"{view.deck.monsters.index(monster)}.0"), label(text), OBJECT_EMOJI[Obj.LLAVE], Style.GOOD
    )


def _page(scene: Scene, view: ObservadorView, ids: Ids, offers: Offers, page: Press | None) -> Controls | None:
    t = scene.t
    if page is None or page.stamp != view.stamp:
        return None
    back = (Button(ids("back"), t("back"), "↩️"),)
    if page.verb == "spare" and offers:
        # "Back" lands where the button that led here was, so a double click throws nothing away.
        return Controls(t("hand-prompt-spare"), _discard_rows(scene, view, ids, Style.BAD), back)
    if page.verb == "rob" and (steals := [monster for monster in offers if monster not in view.table]):
        buttons = [_steal_button(scene, view, ids, monster, offers) for monster in steals]
        return Controls(t("hand-prompt-rob"), in_rows(buttons), back)
    if page.verb == "ways" and not page.detail and (others := _with_other_ways(offers)):
        buttons = []
        for each in others:
            name = words.name_of(t, each)
            text = t("hand-other-ways.alone", name=name) if scene.in_words else f"{short(name).removesuffix('…')}…"
            buttons.append(Button(ids("ways", view.deck.monsters.index(each)), label(text), words.emoji_of(each)))
        return Controls(t("hand-prompt-other-ways"), in_rows(buttons), back)
    by_number = {str(view.deck.monsters.index(monster)): monster for monster in offers}
    if page.verb != "ways" or not (monster := by_number.get(page.detail)):
        return None
    buttons = []
    for index, way in enumerate(offers[monster]):
        text = _paying(scene, t("hand-pay"), way.pay) if scene.in_words else words.icons(way.pay)
        buttons.append(
            Button(ids("pay", f"{page.detail}.{index}"), label(text), "", Style.PLAIN if index else Style.GOOD)
        )
    forms = words.in_sentence(t, monster)
    if monster in view.table:
        return Controls(t("hand-prompt-ways", **forms), in_rows(buttons), back)
    victim = scene.who(_owner(view, monster))
    return Controls(t("hand-prompt-steal-ways", victim=victim, **forms), in_rows(buttons), back)


def _discard_rows(scene: Scene, view: ObservadorView, ids: Ids, style: Style) -> list[Row]:
    buttons = []
    for index, each in enumerate(_discards(view)):
        text = scene.t("hand-discard", object=scene.render.one_object(each.object)) if scene.in_words else ""
        buttons.append(Button(ids("discard", index), text, OBJECT_EMOJI[each.object], style))
    return in_rows(buttons)
