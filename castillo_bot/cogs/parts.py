"""The parts of the bot that a Cog may ask."""

from typing import NamedTuple

from castillo_bot.club.turnout import Turnout
from castillo_bot.coach.lessons.tables import Lessons
from castillo_bot.coach.reviews import Reviews
from castillo_bot.daily.dailies import Dailies
from castillo_bot.delivery.club.service import ClubDelivery
from castillo_bot.delivery.service import Delivery
from castillo_bot.delivery.tournaments.service import TournamentDelivery
from castillo_bot.discord_api.rest import Rest
from castillo_bot.host.host import Host
from castillo_bot.library import Library
from castillo_bot.lobbies.opening import Lobbies
from castillo_bot.settings import Settings
from castillo_bot.tournaments.director import Director
from castillo_bot.zones.calendars import Calendars


class Parts(NamedTuple):
    settings: Settings
    host: Host
    library: Library
    calendars: Calendars
    lobbies: Lobbies
    dailies: Dailies
    director: Director
    lessons: Lessons
    reviews: Reviews
    rest: Rest
    delivery: Delivery
    tournament_delivery: TournamentDelivery
    club: ClubDelivery
    turnout: Turnout
