"""The moves that Observador's hand offers. Its ids name public monsters and places in lists, never a card held.

A second tap lands in the same row, counted from the bottom. So the last row takes every button that leads to the
discards, and never a discard.
"""

from typing import NamedTuple

from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.engine.moves import Bury, Catch, Choose, Discard, Draw, Hook, Move, Pass, Renew, Steal
from castillo_bot.engine.observador import ObservadorView, Phase
from castillo_bot.engine.payments import sensible
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import vocabulary
from castillo_bot.screens.escaping import short
from castillo_bot.screens.presses import Ids, Press
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Row, Style, in_rows, label

from .characters import FACES
from .layout import layout_of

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
            monster = press.pick(view.deck.monsters)
            return press.pick(_offers(view).get(monster, []), 1)
    raise Refusal(Reason.BAD_BUTTON)


def label_of(scene: Scene, view: ObservadorView, simple: Move) -> str:
    name = type(simple).__name__.lower()
    if isinstance(simple, Draw) and view.phase is Phase.PEEK:
        name = "keep"
    elif _has_nothing_to_trade(view):
        name = "go-on"
    return layout_of(scene).move_label(scene, name)


def _has_nothing_to_trade(view: ObservadorView) -> bool:
    return view.phase is Phase.RENEW and Obj.LINTERNA not in view.hand


def controls(scene: Scene, view: ObservadorView, ids: Ids, page: Press | None) -> Controls:
    """The prompt and the buttons of the seat on turn, once it has a character."""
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


def _steals(view: ObservadorView, offers: Offers) -> list[Monster]:
    return [monster for monster in offers if monster not in view.table]


def _owner(view: ObservadorView, monster: Monster) -> int:
    return next(seat for seat, caught in enumerate(view.caught) if monster in caught)


def _actions(scene: Scene, view: ObservadorView, ids: Ids, offers: Offers) -> Controls:
    t = scene.t
    if not offers:
        return Controls(t("hand-prompt-discard"), _discard_rows(scene, view, ids, Style.PLAIN), ())
    buttons = [_catch_button(scene, view, ids, monster, offers) for monster in offers if monster in view.table]
    ways = []
    if others := _with_other_ways(offers):
        only = view.deck.monsters.index(others[0]) if len(others) == 1 else ""
        ways.append(Button(ids("ways", only), t("hand-other-ways")))
    steals = _steals(view, offers)
    rows: list[Row] = []
    if len(steals) == 1 and scene.render.has_room(len(buttons) + len(ways), most=_CATCHES_ACROSS):
        # Its label fills a phone's line, and among the others would leave gaps before and after it.
        rows.append((_steal_button(scene, view, ids, steals[0], offers),))
    elif steals:
        buttons.append(Button(ids("rob"), t("hand-steal-any"), OBJECT_EMOJI[Obj.LLAVE], Style.GOOD))
    rows += in_rows([*buttons, *ways], _CATCHES_ACROSS)
    prompt = t("hand-prompt-catch" if len(steals) < len(offers) else "hand-prompt-steal")
    return Controls(prompt, rows, (Button(ids("spare"), t("hand-discard-instead")),))


def _catch_button(scene: Scene, view: ObservadorView, ids: Ids, monster: Monster, offers: Offers) -> Button:
    layout = layout_of(scene)
    number = view.deck.monsters.index(monster)
    if _is_a_choice(offers[monster]):
        press = ids("ways", number)
        text = layout.choose_payment_label(scene, monster)
    else:
        press = ids("pay", f"{number}.0")
        text = layout.catch_label(scene, monster, offers[monster][0].pay)
    return Button(press, label(text), vocabulary.emoji_of(monster), Style.GOOD)


def _is_a_choice(ways: list[Catch | Steal]) -> bool:
    return len(sensible([way.pay for way in ways])) > 1


def _with_other_ways(offers: Offers) -> list[Monster]:
    """The monsters that one press takes, but for which more special cards could be spent."""
    return [monster for monster, ways in offers.items() if len(ways) > 1 and not _is_a_choice(ways)]


def _steal_button(scene: Scene, view: ObservadorView, ids: Ids, monster: Monster, offers: Offers) -> Button:
    """A steal is always one press: a candado cannot steal, so the only choice would be to waste a mochila."""
    victim = short(scene.name(_owner(view, monster)))
    text = layout_of(scene).steal_label(scene, monster, victim, offers[monster][0].pay)
    number = view.deck.monsters.index(monster)
    return Button(ids("pay", f"{number}.0"), label(text), OBJECT_EMOJI[Obj.LLAVE], Style.GOOD)


def _page(scene: Scene, view: ObservadorView, ids: Ids, offers: Offers, page: Press | None) -> Controls | None:
    """The page that a press asked for, or None if it is from an earlier turn or has nothing to offer."""
    t = scene.t
    if page is None or page.stamp != view.stamp:
        return None
    back = (Button(ids("back"), t("back"), "↩️"),)
    if page.verb == "spare" and offers:
        # "Back" lands where the button that led here was, so a double click throws nothing away.
        return Controls(t("hand-prompt-spare"), _discard_rows(scene, view, ids, Style.BAD), back)
    if page.verb == "rob" and (steals := _steals(view, offers)):
        buttons = [_steal_button(scene, view, ids, monster, offers) for monster in steals]
        return Controls(t("hand-prompt-rob"), in_rows(buttons), back)
    if page.verb != "ways":
        return None
    if not page.detail and (others := _with_other_ways(offers)):
        buttons = [_other_ways_button(scene, view, ids, monster) for monster in others]
        return Controls(t("hand-prompt-other-ways"), in_rows(buttons), back)
    by_number = {str(view.deck.monsters.index(monster)): monster for monster in offers}
    if monster := by_number.get(page.detail):
        rows = _payment_rows(scene, ids, page.detail, offers[monster])
        return Controls(_payment_prompt(scene, view, monster), rows, back)
    return None


def _other_ways_button(scene: Scene, view: ObservadorView, ids: Ids, monster: Monster) -> Button:
    text = layout_of(scene).other_ways_label(scene, monster)
    return Button(ids("ways", view.deck.monsters.index(monster)), label(text), vocabulary.emoji_of(monster))


def _payment_prompt(scene: Scene, view: ObservadorView, monster: Monster) -> str:
    forms = vocabulary.in_sentence(scene.t, monster)
    if monster in view.table:
        return scene.t("hand-prompt-ways", **forms)
    return scene.t("hand-prompt-steal-ways", victim=scene.who(_owner(view, monster)), **forms)


def _payment_rows(scene: Scene, ids: Ids, monster_number: str, ways: list[Catch | Steal]) -> list[Row]:
    buttons = []
    for index, way in enumerate(ways):
        text = layout_of(scene).payment_label(scene, way.pay)
        style = Style.GOOD if index == 0 else Style.PLAIN
        buttons.append(Button(ids("pay", f"{monster_number}.{index}"), label(text), style=style))
    return in_rows(buttons)


def _discard_rows(scene: Scene, view: ObservadorView, ids: Ids, style: Style) -> list[Row]:
    buttons = []
    for index, discard in enumerate(_discards(view)):
        text = scene.t("hand-discard", object=scene.render.one_object(discard.object))
        buttons.append(scene.render.icon_button(ids("discard", index), text, OBJECT_EMOJI[discard.object], style))
    return in_rows(buttons)
