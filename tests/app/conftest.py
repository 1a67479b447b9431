from tests.cogs import conftest as cogs
from tests.processes import operating

clock, discord, club = cogs.clock, cogs.discord, cogs.club
closed_port, environment = operating.closed_port, operating.environment
