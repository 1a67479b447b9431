"""The board before the game starts."""

from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS
from castillo_bot.host.lobby import occupant
from castillo_bot.host.table import Table
from castillo_bot.lobbies.choices import Choices, called_role
from castillo_bot.opponents.levels import Level

from . import notes, setups
from .framing import Framing
from .obstacles import explain
from .presses import Ids, Surface
from .scene import Scene
from .screen import Button, Choice, Menu, Row, Screen, Style, dotted, small, titled


def lobby(scene: Scene, framing: Framing) -> Screen:
    table = scene.table
    t = scene.t
    mode = table.setup.mode
    numbers = range(len(table.seats))
    tips = (notes.tip_on_show(table, None, number) for number in numbers)
    # The tip tells of "Mi mano", which a private table lacks.
    tip = "" if framing.in_channel else next(filter(None, tips), "")
    about = small(notes.tip_line(scene, tip) or t(f"mode-{mode}.pitch"))
    seats = [_seat_line(scene, number) for number in numbers]
    seats += [dotted(f"✉️ <@{each.user}>", t("lobby-kept")) for each in table.invited]
    role = called_role(table)
    last_lines = [
        t("lobby-role", role=f"<@&{role}>") if role else "",
        small(dotted(*setups.variants(t, Choices.at(table)), t(_stakes(table)), notes.closing(scene))),
        small(_who_starts(scene)),
        explain(t, framing.obstacles),
        t(_prompt(table)),
    ]
    guests = tuple(each.user for each in table.invited)
    return Screen(
        titled(setups.title(t, mode), about, seats, last_lines),
        rows=tuple(_rows(scene)),
        pings=guests,
        ping_role=role,
    )


def _seat_line(scene: Scene, number: int) -> str:
    seat = scene.table.seats[number]
    if seat.level:
        return dotted(f"🤖 {scene.who(number)}", scene.t(f"level-{seat.level}"))
    return f"👤 {scene.who(number)}{' 🎢' if seat.rode_last else ''}"


def _who_starts(scene: Scene) -> str:
    rematch = any(seat.rank is not None for seat in scene.table.seats)
    return scene.t("lobby-next-starts" if rematch else "lobby-ride")


def _stakes(table: Table) -> str:
    if table.rated:
        return "lobby-rated"
    may_yet_count = table.terms.rated and len(table.seats) < MAX_SEATS
    return "lobby-friendly-so-far" if may_yet_count else "lobby-friendly"


def _prompt(table: Table) -> str:
    if table.invited:
        return "lobby-prompt-invited"
    if len(table.seats) < MIN_SEATS:
        return "lobby-prompt-alone" if table.terms.solo else "lobby-prompt-few"
    if table.terms.solo:
        return "lobby-prompt-solo"
    return "lobby-prompt-ready" if len(table.seats) < MAX_SEATS else "lobby-prompt-full"


def _rows(scene: Scene) -> list[Row]:
    table, t = scene.table, scene.t
    ids = Ids(table.id, Surface.BOARD, len(table.seats))
    main = (
        Button(ids.lasting("join"), t("lobby-join"), style=Style.MAIN),
        Button(ids.lasting("start"), t("lobby-start"), style=Style.GOOD),
        Button(ids.lasting("leave"), t("lobby-leave")),
        Button(ids.lasting("rules"), "", "📜"),
    )
    rows: list[Row] = [
        main[1:] if table.terms.solo else main,
        (
            Button(
                ids("computer"),
                t("lobby-add-computer"),
                "🤖",
                enabled=len(table.seats) + len(table.invited) < MAX_SEATS,
            ),
            Button(ids.lasting("ride"), t("lobby-rode"), "🎢"),
        ),
        (Button(ids.lasting("options"), t("lobby-options"), "⚙️"),),
    ]
    choices = []
    for number, seat in enumerate(table.seats):
        name, seen = scene.name(number), f"{number}.{occupant(seat)}"
        for level in Level if seat.level else ():
            if level is not seat.level:
                label = t("lobby-set-level", name=name, level=t(f"level-{level}"))
                choices.append(Choice(f"{seen}.{level}", label, "🤖", t(f"level-{level}.about")))
        # Only the opener may remove a person, so that is among their options.
        if seat.level:
            choices.append(Choice(f"{seen}.", t("lobby-remove", name=name), "🚪"))
    if choices:
        rows.append((Menu(ids.lasting("seat"), t("lobby-manage"), tuple(choices)),))
    return rows
