"""A Discord bot that hosts El Castillo del Terror."""
