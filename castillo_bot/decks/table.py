"""From the cells of a sheet to rows under named columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .errors import DeckError, closest
from .limits import MAX_CELL_LENGTH
from .spelling import plain, tidy, unguarded

Lines = list[list[str]]
REQUIRED_COLUMNS = ("carta", "copias", "puntos", "color", "objetos")
COLUMNS = (*REQUIRED_COLUMNS, "prohibido", "emoji")


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return unguarded(tidy(self.cells.get(column, "")))

    def error(self, column: str, message_id: str, suggestion: str | None = None, **details: str | int) -> DeckError:
        return DeckError(message_id, details, row=self.number, column=column, suggestion=suggestion)


def read_rows(lines: Lines) -> list[Row]:
    """The rows under the header that hold anything, but for the header again."""
    if header_score(lines) < 2:
        raise DeckError("deck-error-no-header")
    header_at = max(range(len(lines)), key=lambda at: len(columns_named(lines[at])))
    header = [plain(cell[:MAX_CELL_LENGTH]) for cell in lines[header_at]]
    _check_header(header, header_at + 1)
    rows = (_row(number, header, cells) for number, cells in enumerate(lines, 1) if cells and number > header_at + 1)
    return [row for row in rows if any(plain(row[column]) not in ("", column) for column in row.cells)]


def _row(number: int, header: Sequence[str], cells: Sequence[str]) -> Row:
    if spilt := tidy(" ".join(cells[len(header) :]).strip()[:MAX_CELL_LENGTH]):
        raise DeckError("deck-error-extra-cells", {"value": spilt}, row=number)
    row = Row(number, {name: cell.strip() for name, cell in zip(header, cells, strict=False) if name in COLUMNS})
    for column, cell in row.cells.items():
        if len(cell) > MAX_CELL_LENGTH:
            raise row.error(column, "deck-error-cell-too-long", max=MAX_CELL_LENGTH)
    return row


def header_score(lines: Lines) -> int:
    """The most columns that one line names."""
    return max((len(columns_named(cells)) for cells in lines), default=0)


def columns_named(cells: Sequence[str]) -> set[str]:
    return {plain(cell[:MAX_CELL_LENGTH]) for cell in cells if cell}.intersection(COLUMNS)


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
