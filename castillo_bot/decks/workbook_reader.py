"""The process that opens a workbook: the file on standard input, its sheets or a `Fault` as JSON on standard output."""

import io
import json
import sys
from contextlib import suppress
from enum import StrEnum, auto
from typing import TYPE_CHECKING
from zipfile import BadZipFile, ZipFile

from . import limits

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

ZIP, COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Fault(StrEnum):
    UNREADABLE = auto()
    UNPACKED = auto()
    SHEETS = auto()
    CELLS = auto()
    TEXT = auto()
    TOO_HEAVY = auto()


def _limit_this_process() -> None:
    if sys.platform == "win32":
        return
    import resource

    for kind, most in (
        (resource.RLIMIT_AS, limits.MAX_READING_MEMORY),
        (resource.RLIMIT_CPU, limits.MAX_READING_SECONDS),
        (resource.RLIMIT_CORE, 0),
    ):
        # macOS has no limit on memory, and the operator may have set a lower one.
        with suppress(ValueError):
            resource.setrlimit(kind, (most, most))


def _read(data: bytes) -> dict[str, list[list[str]]] | Fault:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if data.startswith(ZIP) and _unpacked_size(data) > limits.MAX_UNPACKED_BYTES:
            return Fault.UNPACKED
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if len(book.sheet_names) > limits.MAX_SHEETS:
            return Fault.SHEETS
        sheets, cells = {}, 0
        for each in book.sheets_metadata:
            if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(each.name)
                cells += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
                if cells > limits.MAX_CELLS:
                    return Fault.CELLS
                sheets[_text(each.name)] = _lines(sheet)
    except CalamineError as error:
        return Fault.CELLS if "Cell limit exceeded" in str(error) else Fault.UNREADABLE
    except (BadZipFile, NotImplementedError, ValueError, OSError):
        return Fault.UNREADABLE
    letters = sum(len(cell) for lines in sheets.values() for line in lines for cell in line)
    return Fault.TEXT if letters > limits.MAX_WORKBOOK_TEXT else sheets


def _unpacked_size(data: bytes) -> int:
    """As the archive declares it. One that lies meets the limits on this process."""
    with ZipFile(io.BytesIO(data)) as archive:
        return sum(part.file_size for part in archive.infolist())


def _lines(sheet: "CalamineSheet") -> list[list[str]]:
    lines = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    # A colour or a ban merged over several monsters belongs to each, but the file keeps it in the top cell alone.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for line in lines[top + 1 : bottom + 1]:
            if column < len(line) and any(line):
                line[column] = lines[top][column]
    return lines


def _text(cell: object) -> str:
    """Numbers have the 15 digits that a spreadsheet shows. Enough of a long text is kept to tell that it is."""
    text = f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()
    return text if len(text) <= limits.MAX_CELL_LENGTH else f"{text[: limits.MAX_CELL_LENGTH]}…"


if __name__ == "__main__":
    _limit_this_process()
    json.dump(_read(sys.stdin.buffer.read()), sys.stdout)
