from tests.club.conftest import ana, channel, clock, club, discord, kind, quick_par

__all__ = ["ana", "channel", "clock", "club", "discord", "kind", "quick_par"]
