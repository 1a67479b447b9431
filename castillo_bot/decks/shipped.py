"""The deck that ships with the bot."""

import csv
import unicodedata
from functools import cache
from importlib.resources import files

from castillo_bot.engine.cards import Deck, Monster, Obj


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower().replace(" ", "_")


@cache
def shipped_deck() -> Deck:
    rows = list(csv.DictReader((files(__package__) / "castillo.csv").read_text(encoding="utf-8").splitlines()))
    objects = tuple((Obj(_plain(row["carta"])), int(row["copias"])) for row in rows if row["copias"])
    monsters = tuple(
        Monster(
            _plain(row["carta"]),
            int(row["puntos"]),
            row["color"],
            tuple(Obj(_plain(need)) for need in row["objetos"].split()),
            "candado" in row["prohibido"],
            "llave" in row["prohibido"],
            row["carta"],
            row["emoji"],
        )
        for row in rows
        if row["puntos"]
    )
    return Deck(objects, monsters)
