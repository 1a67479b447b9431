"""The castle of the day: its terms, its par, and each person's one try."""
