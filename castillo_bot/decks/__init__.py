"""Decks as sheets: the one that ships, and reading and writing a user's own."""
