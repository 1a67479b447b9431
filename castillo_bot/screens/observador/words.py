"""Observador's layout in words, where the hand holds the whole game and each label says all that its button does."""

from castillo_bot.engine import events
from castillo_bot.engine.cards import Character, Monster, Obj
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.screens import vocabulary
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import dotted, small

from . import news, parts

_MOST_TARGETS = 5


def seat_heading(scene: Scene, view: ObservadorView, seat: int) -> str:
    name = parts.marked_name(scene, view, seat)
    character = view.characters[seat]
    return dotted(name, parts.character_with_tool(scene, character)) if character else name


def hand_lines(scene: Scene, view: ObservadorView) -> list[str]:
    return [
        parts.scores(scene, view),
        _characters(scene, view),
        *scene.seats_catches(view),
        scene.t("hand-news-absence") if news.while_away(view) else "",
        *(_news_line(scene, view, event) for event in news.unread(view) if not isinstance(event, events.Chose)),
        *_table(scene, view),
        parts.cards_held(scene, view),
        *_targets(scene, view),
    ]


def character_label(scene: Scene, character: Character) -> str:
    return scene.t("observador-choose", character=parts.character_with_tool(scene, character))


def move_label(scene: Scene, name: str) -> str:
    return scene.t(f"move-{name}.alone")


def catch_label(scene: Scene, monster: Monster, pay: tuple[Obj, ...]) -> str:
    return _paying(scene, _catch(scene, monster), pay)


def choose_payment_label(scene: Scene, monster: Monster) -> str:
    return f"{_catch(scene, monster)}…"


def other_ways_label(scene: Scene, monster: Monster) -> str:
    return scene.t("hand-other-ways.alone", name=vocabulary.name_of(scene.t, monster))


def payment_label(scene: Scene, pay: tuple[Obj, ...]) -> str:
    return _paying(scene, scene.t("hand-pay"), pay)


def steal_label(scene: Scene, monster: Monster, victim: str, pay: tuple[Obj, ...]) -> str:
    steal = scene.t("hand-steal.alone", name=vocabulary.name_of(scene.t, monster), victim=victim)
    return _paying(scene, steal, pay)


def renewal_label(scene: Scene, choice: Renewal) -> str:
    return scene.t(f"renewal-{choice}.alone")


def _catch(scene: Scene, monster: Monster) -> str:
    return scene.t("hand-catch", name=vocabulary.name_of(scene.t, monster))


def _paying(scene: Scene, action: str, pay: tuple[Obj, ...]) -> str:
    return scene.t("hand-paying", action=action, objects=scene.render.objects(pay))


def _characters(scene: Scene, view: ObservadorView) -> str:
    return " ".join(
        f"{scene.who(seat)}: {parts.character_with_tool(scene, character)}."
        for seat, character in enumerate(view.characters)
        if character
    )


def _news_line(scene: Scene, view: ObservadorView, event: events.Event) -> str:
    if news.is_own_renewal(view, event):
        return f"{scene.t('hand-news-renewed')}."
    return news.event_line(scene, event, view.seat)


def _table(scene: Scene, view: ObservadorView) -> list[str]:
    lines = [scene.t("hand-table")]
    for monster in filter(None, view.table):
        card = scene.render.monster_line(monster, parts.bans_in_play(view))
        missing = parts.missing_for(scene, view, monster) or scene.t("hand-ready")
        lines.append(f"{card} {missing}.")
    if view.moves:
        lines.append(f"{parts.discards(scene, view)}.")
    return lines


def _targets(scene: Scene, view: ObservadorView) -> list[str]:
    return [
        small(scene.t("hand-stealable", who=scene.who(rival), monster=scene.render.monster_line(monster)))
        for rival, monster in parts.nearest_steals(view)[:_MOST_TARGETS]
    ]
