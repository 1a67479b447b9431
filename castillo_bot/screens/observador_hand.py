"""Observador's hand. Its ids name public monsters and places in lists, never a card held."""

from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.engine.moves import Bury, Catch, Choose, Discard, Draw, Hook, Move, Pass, Renew, Steal
from castillo_bot.engine.observador import ObservadorView, Phase, cost
from castillo_bot.engine.payments import sensible, shortfall
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.pictures.specs import OBJECT_EMOJI, Card, Spread

from . import words
from .catalogue import Texts
from .escaping import escaped
from .observador_parts import FACES, character_art, character_rows, event_line, monster_lines, tools_explained
from .presses import Ids, Press
from .scene import Part, Scene
from .screen import Art, Button, Choice, Menu, Row, Style, in_rows, paragraphs

# "ways" lists one monster's payments, "spare" the discards; "back" has no page of its own.
PAGE_VERBS = frozenset({"ways", "rob", "spare", "back"})
_SIMPLE_MOVES: dict[str, type[Move]] = {"draw": Draw, "bury": Bury, "hook": Hook, "renew": Renew, "pass": Pass}
_EMOJI = {Draw: "🃏", Bury: "⤵️", Hook: "🪝", Renew: "🔦", Pass: "✅"}
_PROMPTS = {Phase.PEEK: "hand-prompt-peek", Phase.HOOK: "hand-prompt-hook", Phase.RENEW: "hand-prompt-renew"}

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
    news = [event_line(scene, event) for event in view.recent] if on_turn else []
    body = paragraphs(_scores(scene, view), news, _table(scene, view, offers), _holding(t, view))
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
    lines = []
    for number, caught in enumerate(view.caught):
        lines.append(f"{scene.who(number)} · {scene.t('points', points=view.score(number).total)}")
        if caught and number == view.seat:
            lines.append(f"-# {words.catches(scene.t, caught)}")
        elif caught:
            lines[-1] += f" · {''.join(map(words.emoji_of, caught))}"
    return lines


def _table(scene: Scene, view: ObservadorView, offers: Offers) -> list[str]:
    t, lines = scene.t, []
    for monster in view.table:
        if monster:
            lines += monster_lines(t, view, monster, _distance(t, view, monster))
    if Obj.LLAVE in view.hand and view.stealing_open:
        for rival, caught in enumerate(view.caught):
            targets = [monster for monster in caught if not monster.no_llave and rival != view.seat]
            lines += [t("hand-stealable", who=scene.who(rival))] if targets else []
            for monster in targets:
                name = f"{words.emoji_of(monster)} {escaped(words.name_of(t, monster))}"
                lines.append(f"-# {name} {words.icons(monster.needs)} · {_distance(t, view, monster)}")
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
    character = view.characters[view.seat or 0]
    heading = t("hand-cards") + (f" · {words.character_line(t, character)}" if character else "")
    return [heading, f"### {words.icons(view.hand, ' ')}"]


def _cards(t: Texts, view: ObservadorView) -> tuple[Card, ...]:
    character = view.characters[view.seat or 0]
    return (
        *([words.character_card(t, character)] if character else []),
        *(words.object_card(t, kind) for kind in view.hand),
        *([words.object_card(t, view.peek, t("hand-peek-caption"))] if view.peek else []),
    )


def _actions(scene: Scene, view: ObservadorView, ids: Ids, offers: Offers) -> Part:
    t = scene.t
    if not offers:
        return Part(t("hand-prompt-discard"), _discard_rows(t, view, ids, Style.PLAIN))
    catches: list[Button] = []
    choices: list[Choice] = []
    for slot, monster in enumerate(view.table):
        if monster is None:
            continue
        name, emoji, ways = words.name_of(t, monster), words.emoji_of(monster), offers.get(monster, [])
        number = view.deck.monsters.index(monster)
        if not ways:
            catches.append(Button(ids("far", slot), name, emoji, enabled=False))
        elif len(sensible([way.pay for way in ways])) > 1:
            catches.append(Button(ids("ways", number), f"{name}…", emoji, Style.GOOD))
        else:
            catches.append(Button(ids("pay", f"{number}.0"), f"{name} {words.icons(ways[0].pay)}", emoji, Style.GOOD))
            if len(ways) > 1:
                choices.append(Choice(str(number), name, emoji, t("hand-way-count", count=len(ways))))
    rows = in_rows(catches, 3)
    if choices:
        rows.append((Menu(ids("ways"), t("hand-other-ways"), tuple(choices)),))
    last = [Button(ids("spare"), t("hand-discard-instead"), "🗑️")]
    if steals := [monster for monster in offers if monster not in view.table]:
        last.insert(0, _steal_button(scene, view, ids, steals[0], offers) if len(steals) == 1 else _steal_any(t, ids))
    return Part(t("hand-prompt-catch" if len(steals) < len(offers) else "hand-prompt-steal"), [*rows, tuple(last)])


def _steal_any(t: Texts, ids: Ids) -> Button:
    return Button(ids("rob"), t("hand-steal-any"), OBJECT_EMOJI[Obj.LLAVE], Style.GOOD)


def _steal_button(scene: Scene, view: ObservadorView, ids: Ids, monster: Monster, offers: Offers) -> Button:
    number, several = view.deck.monsters.index(monster), len(offers[monster]) > 1
    label = scene.t("hand-steal", name=words.name_of(scene.t, monster), victim=scene.name(_owner(view, monster)))
    if several:
        return Button(ids("ways", number), f"{label}…", OBJECT_EMOJI[Obj.LLAVE], Style.GOOD)
    return Button(ids("pay", f"{number}.0"), label, OBJECT_EMOJI[Obj.LLAVE], Style.GOOD)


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
        Button(
            ids("discard", index), t("hand-discard", name=t(f"object-{each.object}")), OBJECT_EMOJI[each.object], style
        )
        for index, each in enumerate(_discards(view))
    ]
    return in_rows(buttons, 2)
