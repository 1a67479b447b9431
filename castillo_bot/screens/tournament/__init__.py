"""A tournament's screens: its public message, its news, its private ones, and the end of its tables."""
