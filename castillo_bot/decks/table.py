"""From the bytes of a CSV file, however it was saved, to rows of named cells."""

import codecs
import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .errors import DeckError, closest
from .limits import MAX_BYTES, MAX_CELL_LENGTH
from .spelling import plain, tidy, unguarded

COLUMNS = ("carta", "copias", "puntos", "color", "objetos", "prohibido", "emoji")
_DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
_CONTROL_CODES = re.compile("[\x00-\x08]")
_DOS_END_OF_FILE = "\x1a"


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return unguarded(tidy(self.cells.get(column, "")))

    def error(self, column: str, message_id: str, suggestion: str | None = None, **details: str | int) -> DeckError:
        return DeckError(message_id, details, row=self.number, column=column, suggestion=suggestion)


def read_rows(data: bytes) -> list[Row]:
    """The rows under the header that hold anything."""
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise DeckError("deck-error-not-csv")
    if len(data) > MAX_BYTES:
        raise DeckError("deck-error-too-big", {"max": MAX_BYTES >> 10})
    lines = _split(_decode(data))
    header_at = max(range(len(lines)), key=lambda at: _columns_named(lines[at]))
    header = [plain(cell[:MAX_CELL_LENGTH]) for cell in lines[header_at]]
    _check_header(header, header_at + 1)
    rows = (_row(number, header, cells) for number, cells in enumerate(lines, 1) if cells and number > header_at + 1)
    return [row for row in rows if any(row[column] for column in COLUMNS)]


def _row(number: int, header: Sequence[str], cells: Sequence[str]) -> Row:
    if spilt := tidy(" ".join(cells[len(header) :]).strip()[:MAX_CELL_LENGTH]):
        raise DeckError("deck-error-extra-cells", {"value": spilt}, row=number)
    row = Row(number, {name: cell.strip() for name, cell in zip(header, cells, strict=False) if name in COLUMNS})
    for column, cell in row.cells.items():
        if len(cell) > MAX_CELL_LENGTH:
            raise row.error(column, "deck-error-cell-too-long", max=MAX_CELL_LENGTH)
    return row


def _decode(data: bytes) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise DeckError("deck-error-not-csv") from None
    if _CONTROL_CODES.search(text):
        raise DeckError("deck-error-not-csv")
    if not text.strip():
        raise DeckError("deck-error-empty-file")
    return text.lstrip("\ufeff").removesuffix(_DOS_END_OF_FILE)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if b"\0" in data:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        # Excel also offers "CSV (MS-DOS)" and "CSV (Macintosh)". The accent of poción tells them from Windows'.
        return next((old for old in ("cp850", "mac-roman") if "poción" in data.decode(old).lower()), "cp1252")
    return "utf-8"


def _split(text: str) -> list[list[str]]:
    """The delimiter is the one that brings out most column names in one row."""
    delimiters = _DELIMITERS
    if declared := _SEP_LINE.match(text):
        # Excel does not show this line, so it has no row number.
        text = text[declared.end() :]
        delimiters += declared[1].strip('"\r ')
    readings = [
        list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))
        for delimiter in delimiters
    ]
    scores = [max(map(_columns_named, lines), default=0) for lines in readings]
    if max(scores) < 2:
        raise DeckError("deck-error-no-header")
    return readings[scores.index(max(scores))]


def _columns_named(cells: Sequence[str]) -> int:
    return len({plain(cell[:MAX_CELL_LENGTH]) for cell in cells if cell}.intersection(COLUMNS))


def _check_header(header: Sequence[str], row: int) -> None:
    others = [name for name in header if name and name not in COLUMNS]
    for column in COLUMNS:
        if header.count(column) > 1:
            raise DeckError("deck-error-repeated-column", row=row, column=column)
        if column in header:
            continue
        if typo := closest(column, others):
            raise DeckError("deck-error-unknown-column", {"value": typo}, row=row, suggestion=column)
        # Beside a column of another name, the bans may well be in that one, and must not be dropped in silence.
        optional = column == "emoji" or (column == "prohibido" and not others)
        if not optional:
            raise DeckError("deck-error-missing-column", row=row, column=column)
