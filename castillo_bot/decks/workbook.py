"""A sheet in a workbook: reading .xlsx, .xls and .ods, and writing .xlsx."""

import io
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .errors import DeckError
from .limits import MAX_CELLS, MAX_READING_MEMORY, MAX_WAIT_SECONDS
from .table import Lines
from .workbook_reader import COMPOUND_FILE, ZIP

SIGNATURES = (ZIP, COMPOUND_FILE)
_WIDTHS = (26, 8, 8, 12, 42, 16, 7)


def read(data: bytes) -> Lines:
    """The cells of the deck's sheet.

    A few bytes can make calamine ask for gigabytes and abort, so it runs in a process of its own.
    """
    # From there, `-m` finds this copy of the package, and nothing that lies in the operator's folder.
    root = Path(__file__).parents[2]
    # Printing a backtrace takes memory, which is just what a failing reader lacks.
    environment = os.environ | {"RUST_BACKTRACE": "0"}
    command = [sys.executable, "-m", f"{__package__}.workbook_reader"]
    try:
        reader = subprocess.run(
            command, input=data, capture_output=True, timeout=MAX_WAIT_SECONDS, cwd=root, env=environment
        )
    except subprocess.TimeoutExpired:
        raise _too_heavy() from None
    if reader.returncode:
        raise _too_heavy()
    answer = json.loads(reader.stdout)
    if isinstance(answer, list):
        return answer
    raise DeckError(**answer)


def _too_heavy() -> DeckError:
    return DeckError("deck-error-too-heavy", {"max": MAX_READING_MEMORY >> 20, "cells": MAX_CELLS})


class Page(NamedTuple):
    """One sheet to write. Its first row is the header."""

    title: str
    rows: Sequence[Sequence[str | float]]
    widths: Sequence[int]


def write(rows: Sequence[Sequence[str | int]]) -> bytes:
    """A deck."""
    return write_pages([Page("Mazo", rows, _WIDTHS)])


def write_pages(pages: Sequence[Page]) -> bytes:
    # Slow to import, and seldom needed.
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        # What is typed into a column of text stays text: no date, and no formula.
        text = book.add_format({"num_format": "@"})
        for title, rows, widths in pages:
            sheet = book.add_worksheet(title)
            for column, width in enumerate(widths):
                numeric = any(not isinstance(row[column], str) for row in rows)
                sheet.set_column(column, column, width, None if numeric else text)
            sheet.freeze_panes(1, 0)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if not isinstance(cell, str):
                        sheet.write_number(number, column, cell)
                    elif cell:
                        # XlsxWriter copies "<r>…</r>" into its XML as markup, unless something follows it.
                        padded = f"{cell} " if cell.endswith("</r>") else cell
                        sheet.write_string(number, column, padded, None if number else bold)
    return file.getvalue()
