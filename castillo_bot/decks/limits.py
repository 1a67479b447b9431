"""What a deck may hold. Screens count on these limits to fit Discord's."""

MAX_CSV_BYTES = 64 << 10
MAX_WORKBOOK_BYTES, MAX_UNPACKED_BYTES = 2 << 20, 10 << 20
MAX_BYTES = max(MAX_CSV_BYTES, MAX_WORKBOOK_BYTES)
# Cells and characters are summed over the visible sheets, each from A1 to its furthest value.
MAX_SHEETS, MAX_CELLS, MAX_WORKBOOK_TEXT = 20, 50_000, 100_000
# For the process that opens a workbook: its memory, its processor time, and how long a busy machine may keep it.
MAX_READING_MEMORY, MAX_READING_SECONDS, MAX_WAIT_SECONDS = 200 << 20, 1, 15
# Unicode normalisation is quadratic in a run of accents, so no longer text reaches it.
MAX_CELL_LENGTH = 200
# The box has 15, and blank cards for more.
MIN_MONSTERS, MAX_MONSTERS = 15, 20
MAX_NAME_LENGTH = 24
MAX_COLOUR_LENGTH = 16
MAX_POINTS = 99
MIN_NEEDS, MAX_NEEDS = 2, 5
MIN_OBJECTS, MAX_OBJECTS = 30, 60
# Memorión lays its grid out again until some monster can be caught, and a record keeps every shuffle.
MAX_GRIDS_PER_CATCH = 100
# Discord refuses a whole message over one button with an emoji that it does not know yet.
MAX_EMOJI_VERSION = 15
