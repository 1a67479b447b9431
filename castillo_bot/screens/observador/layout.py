"""What Observador lays out in one way in symbols and in another in words. Both offer the same buttons."""

from typing import Protocol

from castillo_bot.engine.cards import Character, Monster, Obj
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.screens.scene import Scene

from . import symbols, words


class Layout(Protocol):
    def seat_heading(self, scene: Scene, view: ObservadorView, seat: int) -> str:
        """Who sits in a seat, and with which tool."""

    def hand_lines(self, scene: Scene, view: ObservadorView) -> list[str]:
        """What a hand says: the news, the scores, the table, the cards and what could be stolen."""

    def character_label(self, scene: Scene, character: Character) -> str: ...

    def move_label(self, scene: Scene, name: str) -> str:
        """The label of a move that names no card, such as "draw"."""

    def catch_label(self, scene: Scene, monster: Monster, pay: tuple[Obj, ...]) -> str:
        """The label of a catch that is made in one press."""

    def choose_payment_label(self, scene: Scene, monster: Monster) -> str:
        """The label of a catch that first asks how to pay."""

    def other_ways_label(self, scene: Scene, monster: Monster) -> str: ...

    def payment_label(self, scene: Scene, pay: tuple[Obj, ...]) -> str: ...

    def steal_label(self, scene: Scene, monster: Monster, victim: str, pay: tuple[Obj, ...]) -> str: ...

    def renewal_label(self, scene: Scene, choice: Renewal) -> str: ...


def layout_of(scene: Scene) -> Layout:
    return words if scene.in_words else symbols
