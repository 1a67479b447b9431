"""The board before the game starts."""

from castillo_bot.coach.lessons.scripts import LESSONS
from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS
from castillo_bot.host.lobby import awaited_by, occupant, starts_at_deadline
from castillo_bot.host.table import Table
from castillo_bot.lobbies.choices import Choices, called_role
from castillo_bot.opponents.levels import Level

from . import notes, notices, setups
from .catalogue import Texts
from .dialogs import question
from .framing import Framing
from .obstacles import explain
from .presses import Ids, Surface, dialog
from .scene import Scene
from .screen import Button, Choice, Menu, Row, Screen, Style, countdown, dotted, small, titled


def lobby(scene: Scene, framing: Framing) -> Screen:
    table = scene.table
    t = scene.t
    mode = table.setup.mode
    numbers = range(len(table.seats))
    tips = _first_timers_tips(table)
    # The tip tells of "Mi mano", which a private table lacks.
    tip = "" if framing.in_channel else next(iter(tips), "")
    about = small(notes.tip_line(scene, tip) or t(f"mode-{mode}.pitch"))
    seats = [_seat_line(scene, number) for number in numbers]
    seats += [dotted(f"✉️ <@{each.user}>", t("lobby-kept")) for each in table.invited]
    role = called_role(table)
    starts = scene.t("lobby-starts", when=countdown(table.deadline or 0)) if starts_at_deadline(table) else ""
    last_lines = [
        t("lobby-role", role=f"<@&{role}>") if role else "",
        t("lobby-called", who=t.listed([f"<@{user}>" for user in table.called])) if table.called else "",
        small(dotted(*setups.variants(t, Choices.at(table)), t(_stakes(table)), starts or notes.closing(scene))),
        small(_who_starts(scene)),
        explain(t, framing.obstacles),
        *notices.on_board(scene, framing.called),
        _prompt(scene),
    ]
    return Screen(
        titled(setups.title(t, mode), about, seats, last_lines),
        rows=tuple(_rows(scene)),
        pings=(*(each.user for each in table.invited if not each.called), *table.called),
        ping_role=role,
    )


def ask_to_start(t: Texts, table: Table, user: int) -> Screen:
    awaited = [f"<@{each}>" for each in awaited_by(table, user)]
    text = t("lobby-start-question", who=t.listed(awaited), count=len(awaited))
    return question(t, text, dialog("start", game=table.id), t("lobby-start-anyway"))


def _first_timers_tips(table: Table) -> list[str]:
    return [tip for number in range(len(table.seats)) if (tip := notes.tip_on_show(table, None, number))]


def _guests(t: Texts, table: Table) -> str:
    return t.listed([f"<@{each.user}>" for each in table.invited])


def _seat_line(scene: Scene, number: int) -> str:
    seat = scene.table.seats[number]
    if seat.level:
        return dotted(f"🤖 {scene.who(number)}", scene.t(f"level-{seat.level}"))
    name = f"👤 {scene.who(number)}{' 🎢' if seat.rode_last else ''}"
    return dotted(name, scene.t("lobby-learning") if seat.learning else "")


def _who_starts(scene: Scene) -> str:
    table = scene.table
    ranked = [(seat.rank, scene.who(number)) for number, seat in enumerate(table.seats) if seat.rank is not None]
    ranked += [(each.rank, f"<@{each.user}>") for each in table.invited if each.rank is not None]
    if not ranked or any(seat.rode_last for seat in table.seats):
        return scene.t("lobby-ride")
    return scene.t("lobby-next-starts", who=min(ranked)[1])


def _stakes(table: Table) -> str:
    if table.rated:
        return "lobby-rated"
    may_yet_count = table.terms.rated and len(table.seats) < MAX_SEATS
    return "lobby-friendly-so-far" if may_yet_count else "lobby-friendly"


def _prompt(scene: Scene) -> str:
    """What the table lacks. Everyone reads it, seated or not."""
    table = scene.table
    t = scene.t
    if table.invited:
        return t("lobby-prompt-invited", who=_guests(t, table), count=len(table.invited))
    if len(table.seats) < MIN_SEATS:
        return t("lobby-prompt-alone" if table.terms.solo else "lobby-prompt-few")
    if table.terms.solo:
        return t("lobby-prompt-solo")
    if len(table.seats) == MAX_SEATS:
        return t("lobby-prompt-full")
    key = "lobby-prompt-ready.by-itself" if table.terms.starts_by_itself else "lobby-prompt-ready"
    return t(key, count=MAX_SEATS - len(table.seats))


def _rows(scene: Scene) -> list[Row]:
    table, t = scene.table, scene.t
    ids = Ids(table.id, Surface.BOARD, len(table.seats))
    join = Button(ids.lasting("join"), t("lobby-join"), style=Style.MAIN)
    start = Button(ids.lasting("start"), t("lobby-start"), style=Style.GOOD)
    leave = Button(ids.lasting("leave"), t("lobby-leave.or-decline" if table.invited else "lobby-leave"))
    has_room = len(table.seats) + len(table.invited) < MAX_SEATS
    computer = Button(ids("computer"), t("lobby-add-computer"), "🤖", enabled=has_room)
    options = Button(ids.lasting("options"), t("lobby-options"), "⚙️")
    rules = Button(ids.lasting("rules"), t("rules-button"), "📜")
    is_taught = table.setup.mode in LESSONS and bool(_first_timers_tips(table))
    learn = Button(ids.lasting("lesson"), t("lobby-learn"), "🎓")
    rows: list[Row] = [
        (start, leave) if table.terms.solo else (join, start, leave),
        (computer, Button(ids.lasting("ride"), t("lobby-rode"), "🎢")),
        (options, rules, learn) if is_taught else (options, rules),
    ]
    choices = []
    for number, seat in enumerate(table.seats):
        name, seen = scene.name(number), f"{number}.{occupant(table, number)}"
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
