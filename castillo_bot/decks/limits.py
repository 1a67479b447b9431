"""What a deck may hold. Screens count on these limits to fit Discord's."""

MAX_BYTES = 64 << 10
# Unicode normalisation is quadratic in a run of accents, so no longer text reaches it.
MAX_CELL_LENGTH = 200
MONSTERS = 15
MAX_NAME_LENGTH = 24
MAX_COLOUR_LENGTH = 16
MAX_POINTS = 99
MIN_NEEDS, MAX_NEEDS = 2, 5
MIN_OBJECTS, MAX_OBJECTS = 30, 60
# Memorión lays its grid out again until some monster can be caught, and a record keeps every shuffle.
MAX_GRIDS_PER_CATCH = 100
# Discord refuses a whole message over one button with an emoji that it does not know yet.
MAX_EMOJI_VERSION = 15
