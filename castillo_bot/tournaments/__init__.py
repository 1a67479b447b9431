"""Game nights: who sits where, the points, and the director that runs an evening at ordinary tables."""
