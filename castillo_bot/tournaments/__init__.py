"""Game nights: who sits where, the points, and the director that takes an evening through its rounds."""
