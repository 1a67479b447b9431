"""A tournament on Discord: its one message, and a place and a call for each of its tables."""
