"""What Veloz shows alike in symbols and in words."""

from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.engine.events import Caught, WrongClaim
from castillo_bot.engine.veloz import VelozView
from castillo_bot.screens import vocabulary
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, label

BANS = (Obj.CANDADO,)


def monsters_left(scene: Scene, view: VelozView) -> str:
    return scene.t("monsters-left", count=view.monsters_in_pile + sum(map(bool, view.table)))


def claim_button(view: VelozView, ids: Ids, monster: Monster, text: str) -> Button:
    return Button(ids.lasting("claim", view.deck.monsters.index(monster)), label(text))


def prompt(scene: Scene, view: VelozView) -> str:
    if view.turn is None:
        return scene.t("veloz-prompt-all-up")
    return scene.t("veloz-prompt", who=scene.who_in_brief(view.turn))


def note(scene: Scene, view: VelozView) -> str:
    if view.redealt:
        return scene.t("veloz-redealt")
    return photo_finish(scene) or scene.t("veloz-piles", count=sum(view.pile_sizes))


def photo_finish(scene: Scene) -> str:
    race = scene.table.race
    if not race or not race.photo:
        return ""
    return scene.t("veloz-photo", ms=race.photo.margin_ms, who=scene.who_in_brief(race.photo.runner_up))


def last_claim(scene: Scene, view: VelozView) -> str:
    t = scene.t
    match view.last_claim:
        case Caught(seat, monster, pay):
            forms = vocabulary.in_sentence(t, monster)
            return t("event-caught", who=scene.who(seat), pay=scene.render.cost(pay), **forms)
        case WrongClaim(seat, monster, missing, lost, banned):
            forms = vocabulary.in_sentence(t, monster)
            lacked = scene.render.cost(missing)
            key = "veloz-wrong.banned" if banned else "veloz-wrong"
            line = t(key, who=scene.who(seat), count=len(missing), missing=lacked, **forms)
            return f"{line} {t('veloz-penalty', **vocabulary.in_sentence(t, lost))}" if lost else line
    return ""
