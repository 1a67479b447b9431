"""The board before the game starts."""

from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS
from castillo_bot.host.lobby import occupant
from castillo_bot.host.table import NO_GUILD, Table
from castillo_bot.opponents.levels import Level

from . import setups
from .modes import SCREENS
from .presses import Ids, Surface
from .scene import Scene
from .screen import Button, Choice, Menu, Row, Screen, Style, paragraphs


def lobby(scene: Scene, warning: str) -> Screen:
    table, t = scene
    mode, count = table.setup.mode, len(table.seats)
    seats = [t("lobby-seats", count=count, limit=MAX_SEATS)]
    for number, seat in enumerate(table.seats):
        seats.append(f"{'🤖' if seat.level else '👤'} {scene.who(number)}{' 🎢' if seat.rode_last else ''}")
    notes = [*setups.variants(t, table.setup), t(_stakes(table))]
    small_print = [f"-# {' · '.join(notes)}", f"-# {t('lobby-ride')}"]
    body = paragraphs(t(f"mode-{mode}.pitch"), seats, small_print, warning, t(_prompt(table)))
    return Screen(title=setups.title(t, mode), body=body, colour=SCREENS[mode].colour, rows=tuple(_rows(scene)))


def _stakes(table: Table) -> str:
    if table.rated:
        return "lobby-rated"
    may_yet_count = not table.setup.friendly and table.guild != NO_GUILD and len(table.seats) < MAX_SEATS
    return "lobby-friendly-so-far" if may_yet_count else "lobby-friendly"


def _prompt(table: Table) -> str:
    if len(table.seats) < MIN_SEATS:
        return "lobby-prompt-alone" if table.guild == NO_GUILD else "lobby-prompt-few"
    if table.guild == NO_GUILD:
        return "lobby-prompt-solo"
    return "lobby-prompt-ready" if len(table.seats) < MAX_SEATS else "lobby-prompt-full"


def _rows(scene: Scene) -> list[Row]:
    table, t = scene
    ids = Ids(table.id, Surface.BOARD, len(table.seats))
    main = (
        Button(ids.lasting("join"), t("lobby-join"), style=Style.MAIN),
        Button(ids.lasting("start"), t("lobby-start"), style=Style.GOOD),
        Button(ids.lasting("leave"), t("lobby-leave")),
        Button(ids.lasting("rules"), t("rules-button"), "📜"),
    )
    rows: list[Row] = [
        main[1:] if table.guild == NO_GUILD else main,
        (
            Button(ids("computer"), t("lobby-add-computer"), "🤖", enabled=len(table.seats) < MAX_SEATS),
            Button(ids.lasting("ride"), t("lobby-rode"), "🎢"),
        ),
    ]
    choices = []
    for number, seat in enumerate(table.seats):
        name, seen = scene.name(number), f"{number}.{occupant(seat)}"
        for level in Level if seat.level else ():
            if level is not seat.level:
                label = t("lobby-set-level", name=name, level=t(f"level-{level}"))
                choices.append(Choice(f"{seen}.{level}", label, "🤖", t(f"level-{level}.about")))
        if seat.user != table.opener:
            choices.append(Choice(f"{seen}.", t("lobby-remove", name=name), "🚪"))
    if choices:
        rows.append((Menu(ids.lasting("seat"), t("lobby-manage"), tuple(choices)),))
    return rows
