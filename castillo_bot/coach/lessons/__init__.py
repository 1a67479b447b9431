"""The lessons: their scripts as data, and the tables at which they are played."""
