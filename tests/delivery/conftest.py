from tests.cogs import conftest

clock, discord, club = conftest.clock, conftest.discord, conftest.club
