"""Observador's hand. Its ids name public monsters and places in lists, never a card held."""

from castillo_bot.engine.cards import NEEDABLE, Monster, Obj
from castillo_bot.engine.moves import Bury, Catch, Choose, Discard, Draw, Hook, Move, Pass, Renew, Steal
from castillo_bot.engine.observador import ObservadorView, Phase, cost
from castillo_bot.engine.payments import sensible, shortfall
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.pictures.specs import OBJECT_EMOJI, Card, Spread

from . import words
from .catalogue import Texts
from .escaping import clipped, width
from .observador_parts import FACES, bans_in_play, character_art, character_rows, news, tools_explained
from .presses import Ids, Press
from .scene import Part, Scene
from .screen import LONGEST_LABEL, Art, Button, Row, Style, in_rows, paragraphs, small

# "ways" lists one monster's payments (or, naming none, the monsters with several), "rob" the steals and "spare" the
# discards; "back" has no page of its own.
PAGE_VERBS = frozenset({"ways", "rob", "spare", "back"})
_SIMPLE_MOVES: dict[str, type[Move]] = {"draw": Draw, "bury": Bury, "hook": Hook, "renew": Renew, "pass": Pass}
_EMOJI = {Draw: "🃏", Bury: "⤵️", Hook: "🪝", Renew: "🔦", Pass: "✅"}
_PROMPTS = {Phase.PEEK: "hand-prompt-peek", Phase.HOOK: "hand-prompt-hook", Phase.RENEW: "hand-prompt-renew"}
# Two buttons with a monster's name fit across a phone; a third would wrap, and move the others.
_ACROSS = 2

Offers = dict[Monster, list[Catch | Steal]]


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
    raise Refusal(No.BAD_BUTTON)


def label_of(t: Texts, view: ObservadorView, simple: Move) -> str:
    if isinstance(simple, Draw) and view.phase is Phase.PEEK:
        return t("move-keep")
    return t(f"move-{type(simple).__name__.lower()}")


def hand(scene: Scene, view: ObservadorView, ids: Ids, page: Press | None) -> Part:
    t, offers, on_turn = scene.t, _offers(view), bool(view.moves)
    # Off turn it leaves out what changes with every move, which saves its edits.
    latest = list(map(small, news(scene, view))) if on_turn else []
    body = paragraphs(_scores(scene, view) + latest, _table(scene, view), _holding(t, view))
    art = Art(Spread(_cards(t, view)), "mano.png", t("alt-hand"))
    if not on_turn:
        return Part(t("hand-prompt-wait"), (), art, body)
    if view.phase is Phase.CHOOSE:
        rows = character_rows(view, ids, enabled=True)
        return Part(t("hand-prompt-choose"), rows, character_art(t, view), paragraphs(body, tools_explained(t, view)))
    if view.phase is not Phase.ACT:
        seen = view.peek or view.top_discard
        buttons = tuple(
            Button(ids(type(each).__name__.lower()), label_of(t, view, each), _EMOJI[type(each)], Style.MAIN)
            for each in view.moves
        )
        return Part(t(_PROMPTS[view.phase], object=words.one_object(t, seen) if seen else ""), [buttons], art, body)
    return (_page(scene, view, ids, offers, page) or _actions(scene, view, ids, offers))._replace(art=art, body=body)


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


def _scores(scene: Scene, view: ObservadorView) -> list[str]:
    totals = (f"{scene.who(number)}{words.GLUE}{score.total}" for number, score in enumerate(view.scores))
    return [scene.t("hand-scores", scores=" · ".join(totals))]


def _table(scene: Scene, view: ObservadorView) -> list[str]:
    t, lines = scene.t, []
    for monster in view.table:
        if monster:
            needs = words.needs_and_bans(monster, bans_in_play(view))
            lines += [words.headline(t, monster), f"└ {needs} · {_distance(t, view, monster)}"]
    if Obj.LLAVE in view.hand and view.stealing_open:
        for rival, caught in enumerate(view.caught):
            targets = [f"{words.named(t, each)}, {_distance(t, view, each)}" for each in caught if not each.no_llave]
            if targets and rival != view.seat:
                lines.append(small(t("hand-stealable", who=scene.who(rival), monsters=" · ".join(targets))))
    return lines


def _distance(t: Texts, view: ObservadorView, monster: Monster) -> str:
    missing = shortfall(cost(monster, view.tool(view.seat or 0)), view.hand)
    if not missing:
        return t("hand-ready")
    by_candado = Obj.CANDADO in view.hand and not monster.no_candado and monster in view.table
    return t(
        "hand-missing-or-candado" if by_candado else "hand-missing", count=len(missing), objects=words.icons(missing)
    )


def _holding(t: Texts, view: ObservadorView) -> list[str]:
    character, caught = view.characters[view.seat or 0], view.caught[view.seat or 0]
    return [
        t("hand-cards", cards=words.icons(view.hand, " ")),
        small(words.character_line(t, character)) if character else "",
        small(t("hand-caught", monsters=words.catches_in_brief(t, caught))) if caught else "",
    ]


def _cards(t: Texts, view: ObservadorView) -> tuple[Card, ...]:
    character = view.characters[view.seat or 0]
    return (
        *([words.character_card(t, character)] if character else []),
        *(words.object_card(t, kind) for kind in view.hand),
        *([words.object_card(t, view.peek, t("hand-peek-caption"))] if view.peek else []),
    )


def _actions(scene: Scene, view: ObservadorView, ids: Ids, offers: Offers) -> Part:
    """The last row never discards: a tool's buttons lie there before and after, and may get a second click."""
    t = scene.t
    if not offers:
        nothing = Button(ids("far"), t("hand-no-catch"), enabled=False)
        return Part(t("hand-prompt-discard"), [*_discard_rows(t, view, ids, Style.PLAIN), (nothing,)])
    catches = [_catch_button(t, view, ids, slot, offers) for slot in range(len(view.table))]
    extras = []
    if len(steals := [monster for monster in offers if monster not in view.table]) > 1:
        extras.append(Button(ids("rob"), t("hand-steal-any"), OBJECT_EMOJI[Obj.LLAVE], Style.GOOD))
    elif steals:
        extras.append(_steal_button(scene, view, ids, steals[0], offers))
    if others := _with_other_ways(offers):
        only = view.deck.monsters.index(others[0]) if len(others) == 1 else ""
        extras.append(Button(ids("ways", only), t("hand-other-ways")))
    # The third row is for a fifth monster and the extras. The last is never shared, so that it never wraps.
    third = (*catches[2 * _ACROSS :], *extras)
    spare = Button(ids("spare"), t("hand-discard-instead"), "🗑️")
    rows = [*in_rows(catches[: 2 * _ACROSS], _ACROSS), *([third] if third else []), (spare,)]
    return Part(t("hand-prompt-catch" if len(steals) < len(offers) else "hand-prompt-steal"), rows)


def _catch_button(t: Texts, view: ObservadorView, ids: Ids, slot: int, offers: Offers) -> Button:
    """Its label shows the special cards that the one press would spend."""
    monster = view.table[slot]
    if monster is None:
        return Button(ids("far", slot), words.NOTHING, enabled=False)
    name, emoji, number = words.name_of(t, monster), words.emoji_of(monster), view.deck.monsters.index(monster)
    if monster not in offers:
        return Button(ids("far", slot), name, emoji, enabled=False)
    if _is_a_choice(offers[monster]):
        return Button(ids("ways", number), f"{name}…", emoji, Style.GOOD)
    specials = words.icons(card for card in offers[monster][0].pay if card not in NEEDABLE)
    return Button(ids("pay", f"{number}.0"), f"{name} {specials}".rstrip(), emoji, Style.GOOD)


def _is_a_choice(ways: list[Catch | Steal]) -> bool:
    return len(sensible([way.pay for way in ways])) > 1


def _with_other_ways(offers: Offers) -> list[Monster]:
    """The monsters that one press takes, but for which more special cards could be spent."""
    return [monster for monster, ways in offers.items() if len(ways) > 1 and not _is_a_choice(ways)]


def _steal_button(scene: Scene, view: ObservadorView, ids: Ids, monster: Monster, offers: Offers) -> Button:
    """Always one press: a candado cannot steal, so the only choice would be to waste a mochila."""
    name = words.name_of(scene.t, monster)
    mochilas = words.icons(card for card in offers[monster][0].pay if card is Obj.MOCHILA)
    room = LONGEST_LABEL - width(f"{scene.t('hand-steal', name=name, victim='')} {mochilas}")
    label = scene.t("hand-steal", name=name, victim=clipped(scene.name(_owner(view, monster)), room))
    pay = ids("pay", f"{view.deck.monsters.index(monster)}.0")
    return Button(pay, f"{label} {mochilas}".rstrip(), OBJECT_EMOJI[Obj.LLAVE], Style.GOOD)


def _page(scene: Scene, view: ObservadorView, ids: Ids, offers: Offers, page: Press | None) -> Part | None:
    t = scene.t
    if page is None or page.stamp != view.stamp:
        return None
    back = Button(ids("back"), t("back"), "↩️")
    if page.verb == "spare" and offers:
        # "Back" lands where the button that led here was, so a double click throws nothing away.
        return Part(t("hand-prompt-spare"), [*_discard_rows(t, view, ids, Style.BAD), (back,)])
    if page.verb == "rob" and (steals := [monster for monster in offers if monster not in view.table]):
        buttons = [_steal_button(scene, view, ids, monster, offers) for monster in steals]
        return Part(t("hand-prompt-rob"), [*in_rows(buttons), (back,)])
    if page.verb == "ways" and not page.detail and (others := _with_other_ways(offers)):
        buttons = [
            Button(ids("ways", view.deck.monsters.index(each)), f"{words.name_of(t, each)}…", words.emoji_of(each))
            for each in others
        ]
        return Part(t("hand-prompt-other-ways"), [*in_rows(buttons), (back,)])
    by_number = {str(view.deck.monsters.index(monster)): monster for monster in offers}
    if page.verb != "ways" or not (monster := by_number.get(page.detail)):
        return None
    buttons = [
        Button(
            ids("pay", f"{page.detail}.{index}"), words.icons(way.pay, " "), "", Style.PLAIN if index else Style.GOOD
        )
        for index, way in enumerate(offers[monster])
    ]
    forms = words.in_sentence(t, monster)
    if monster in view.table:
        return Part(t("hand-prompt-ways", **forms), [*in_rows(buttons), (back,)])
    victim = scene.who(_owner(view, monster))
    return Part(t("hand-prompt-steal-ways", victim=victim, **forms), [*in_rows(buttons), (back,)])


def _discard_rows(t: Texts, view: ObservadorView, ids: Ids, style: Style) -> list[Row]:
    buttons = [
        Button(ids("discard", index), t("hand-discard", object=OBJECT_EMOJI[each.object]), style=style)
        for index, each in enumerate(_discards(view))
    ]
    return in_rows(buttons, _ACROSS)
