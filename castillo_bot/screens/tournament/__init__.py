"""A tournament's screens: its one public message, its private ones, and the end of its tables."""
