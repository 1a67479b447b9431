"""A tournament on Discord: its message, its news, and a place and a call for each of its tables."""
