"""The two ways to write a game down: in symbols, and in prose for a screen reader."""
