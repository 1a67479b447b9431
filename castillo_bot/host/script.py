"""Holds a table to its script, if its terms have one."""

from castillo_bot.engine.moves import Move
from castillo_bot.engine.records import move_from_json
from castillo_bot.refusals import Reason, Refusal

from .table import Table
from .terms import Step


def steps_ahead(table: Table) -> dict[int, Step]:
    """The next step of each line that the table can still follow, by that line's number."""
    if table.terms.script is None:
        return {}
    lines = table.terms.script.lines
    made = table.script_step
    so_far = [step.move for step in lines[table.script_line][:made]]
    return {
        number: line[made]
        for number, line in enumerate(lines)
        if len(line) > made and [step.move for step in line[:made]] == so_far
    }


def moves_ahead(table: Table) -> list[Move]:
    """They are all of one seat."""
    return list(dict.fromkeys(move_from_json(step.move) for step in steps_ahead(table).values()))


def require(table: Table, move: Move) -> None:
    if table.terms.script and move not in moves_ahead(table):
        raise Refusal(Reason.OFF_SCRIPT)


def follow(table: Table, move: Move) -> None:
    """Works on a draft, or raises a refusal."""
    require(table, move)
    for number, step in steps_ahead(table).items():
        if move_from_json(step.move) == move:
            table.script_line = number
            table.script_step += 1
            return


def has_run_out(table: Table) -> bool:
    return table.terms.script is not None and not steps_ahead(table)
