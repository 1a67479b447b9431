from tests.cogs.conftest import clock, club, discord

__all__ = ["clock", "club", "discord"]
