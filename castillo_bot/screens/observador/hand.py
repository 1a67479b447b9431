"""Observador's hand, which holds all that a turn needs: the news, the table, the cards and the moves."""

from castillo_bot.engine import events
from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.engine.observador import ObservadorView, Phase, cost, stealable
from castillo_bot.engine.payments import shortfall
from castillo_bot.pictures.specs import Card
from castillo_bot.screens import words
from castillo_bot.screens.escaping import clipped, escaped
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids, Press
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.screen import LONGEST_ALT, Art, dotted, small

from . import buttons, renewal
from .parts import (
    bans_in_play,
    character_name,
    choosing,
    discards,
    event_line,
    monsters_left,
    table_art,
)

_MOST_TARGETS, _MOST_TARGETS_IN_WORDS = 3, 5


def hand(scene: Scene, view: ObservadorView, ids: Ids, page: Press | None) -> Section:
    t = scene.t
    if view.moves and view.phase is Phase.CHOOSE:
        section = choosing(scene, view, ids, t("hand-prompt-choose"), enabled=True)
        return section._replace(note=t("hand-cards", cards=scene.render.objects(view.hand, spaced=True)))
    settings = renewal.opener(scene, view, ids)
    if settings and page and page.verb == renewal.VERB:
        return renewal.page(scene, view, ids)
    caught = view.caught[view.seat or 0]
    lines = [scene.scores(view, *monsters_left(scene, view))]
    if scene.in_words:
        lines += [*_characters(scene, view), *scene.seats_catches(view)]
    lines += [*_news(scene, view), *([] if scene.look is Look.PICTURES else _cards_as_text(scene, view))]
    lines += _targets(scene, view)
    note = t("hand-caught", monsters=scene.render.catches(caught)) if caught else t("hand-none-caught")
    if not view.moves:
        prompt = t("prompt-computer", who=scene.who(view.turn or 0))
        return Section(lines, note, prompt, _art(scene, view), settings=settings)
    prompt, rows, last_row = buttons.controls(scene, view, ids, page)
    return Section(lines, note, prompt, _art(scene, view), rows, last_row, settings)


def _news(scene: Scene, view: ObservadorView) -> list[str]:
    """A line for each monster that has changed hands. The rest waits for the reader's turn, which saves edits."""
    loud, quiet, losses = [], [], []
    for event in view.since_own_action:
        if isinstance(event, events.Stole) and event.victim == view.seat:
            losses.append(event_line(scene, event, view.seat))
        elif isinstance(event, events.Caught | events.Stole):
            loud.append(event_line(scene, event, view.seat))
        elif event == events.Renewed(view.seat or 0):
            # It may have been made for them, by their standing choice.
            if scene.in_words:
                loud.append(f"{scene.t('hand-news-renewed')}.")
            else:
                quiet.append(scene.t("hand-news-renewed").replace(" ", words.GLUE))
        elif not view.moves or isinstance(event, events.Chose) or getattr(event, "seat", None) == view.seat:
            continue
        elif scene.in_words:
            loud.append(event_line(scene, event))
        elif isinstance(event, events.Discarded | events.Hooked):
            key = "hand-news-discarded" if isinstance(event, events.Discarded) else "hand-news-hooked"
            news = scene.t(key, who=scene.who_in_brief(event.seat), object=scene.render.objects([event.object]))
            quiet.append(news.replace(" ", words.GLUE))
    # Last, where no phone cuts them off.
    return [small(dotted(*quiet)), *loud, *losses]


def _characters(scene: Scene, view: ObservadorView) -> list[str]:
    chosen = [f"{scene.who(seat)}: {character_name(scene, each)}." for seat, each in enumerate(view.characters) if each]
    return [" ".join(chosen)]


def _cards_as_text(scene: Scene, view: ObservadorView) -> list[str]:
    t, character = scene.t, view.characters[view.seat or 0]
    lines = [t("hand-table") if scene.in_words else ""]
    for monster in filter(None, view.table):
        lines.append(f"{scene.render.monster_line(monster, bans_in_play(view))} {_distance(scene, view, monster)}")
    if scene.in_words:
        lines.append(f"{discards(scene, view)}." if view.moves else "")
    elif character:
        lines.append(small(words.character_line(t, character)))
    return [*lines, t("hand-cards", cards=scene.render.objects(view.hand, spaced=True))]


def _missing(view: ObservadorView, monster: Monster) -> tuple[Obj, ...]:
    return shortfall(cost(monster, view.tool(view.seat or 0)), view.hand)


def _distance(scene: Scene, view: ObservadorView, monster: Monster) -> str:
    missing = _missing(view, monster)
    text = scene.t("hand-missing", count=len(missing), objects=scene.render.objects(missing)) if missing else ""
    return (text or scene.t("hand-ready")) + "." if scene.in_words else f"· {text or '✅'}"


def _targets(scene: Scene, view: ObservadorView) -> list[str]:
    """What the llave is nearest to taking."""
    t, targets = scene.t, sorted(stealable(view), key=lambda each: (len(_missing(view, each[1])), -each[1].points))
    if scene.in_words:
        return [
            small(t("hand-stealable", who=scene.who(rival), monster=scene.render.monster_line(each)))
            for rival, each in targets[:_MOST_TARGETS_IN_WORDS]
        ]
    near = []
    for _, monster in targets[:_MOST_TARGETS]:
        worth = scene.render.worth(monster)
        card = f"{words.emoji_of(monster)} {worth and escaped(worth)} {words.icons(monster.needs)}"
        near.append(words.GLUE.join(card.split()))
    return [small(t("hand-targets", monsters=dotted(*near)))] if near else []


def _art(scene: Scene, view: ObservadorView) -> Art:
    t, character = scene.t, view.characters[view.seat or 0]
    held: tuple[Card, ...] = (
        *([words.character_card(t, character)] if character else []),
        *(words.object_card(t, kind) for kind in view.hand),
        *([words.object_card(t, view.peek, t("hand-peek-caption"))] if view.peek else []),
    )
    table = table_art(scene, view, held)
    # Alt text travels with the file, so it names no card that is held.
    alt = clipped(t("alt-hand", table=table.alt, count=len(view.hand)), LONGEST_ALT)
    return Art(table.picture, "mano.png", alt)
