"""Keeps Discord's messages equal to what each game and tournament says: places, presenters and one writer."""
