"""Veloz's layout in symbols. It keeps its height, so that no button moves during a race."""

from castillo_bot.engine.cards import Monster
from castillo_bot.engine.veloz import VelozView
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.screens import vocabulary
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Row, dotted

from .parts import BANS, claim_button

# As many cards as fit across a narrow phone, in as many lines as most games ever need.
_ACROSS = 9
_FEWEST_LINES = 2
_NO_CARD = "▪️"


def face_up(scene: Scene, view: VelozView) -> list[str]:
    cards = [OBJECT_EMOJI[card] for card in view.oldest_first]
    cards += [_NO_CARD] * (_ACROSS * _FEWEST_LINES - len(cards))
    return [f"## {' '.join(cards[start : start + _ACROSS])}" for start in range(0, len(cards), _ACROSS)]


def claims(scene: Scene, view: VelozView, ids: Ids) -> list[Row]:
    """Each monster has a row, so that a longer name moves no other button."""
    rows: list[Row] = []
    for slot, monster in enumerate(view.table):
        if monster:
            button = claim_button(view, ids, monster, _claim_label(scene, monster))
        else:
            button = Button(ids.lasting("empty", slot), vocabulary.NOTHING, enabled=False)
        rows.append((button,))
    return rows


def _claim_label(scene: Scene, monster: Monster) -> str:
    # The needs come first: a phone cuts a long label short.
    card = [scene.render.objects(monster.needs), vocabulary.name_of(scene.t, monster), vocabulary.banned(monster, BANS)]
    return dotted(" ".join(filter(None, card)), scene.render.worth(monster))
