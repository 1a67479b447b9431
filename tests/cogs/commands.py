"""What the catalogues must hold for the commands and for delivery."""

from castillo_bot.app.client import FEATURES
from castillo_bot.club.agenda import WISH_SECONDS
from castillo_bot.coach.lessons.scripts import LESSONS
from castillo_bot.coach.problems import Grade
from castillo_bot.coach.reasons.facts import Why
from castillo_bot.cogs.parts import Parts
from castillo_bot.engine.moves import MOVE_TYPES, Move
from castillo_bot.host.result import Forfeit, Uncounted
from castillo_bot.host.table import Status
from castillo_bot.lobbies.choices import Rhythm
from castillo_bot.screens.obstacles import CAUSES
from castillo_bot.screens.standings import Period
from castillo_bot.standings.stakes import Stakes
from castillo_bot.store.moderation import Action
from castillo_bot.tournaments.parts import Obstacle, Phase

_NO_PARTS = Parts._make(None for _ in Parts._fields)
_SHIPPED_MOVES = [name for name, kind in MOVE_TYPES.items() if kind.__module__ == Move.__module__]
COMMANDS = [command for feature in FEATURES for command in feature(_NO_PARTS).get_app_commands()]
SERVICE_FAMILIES = {
    "option-{}.about": [option.name for command in COMMANDS for option in command.parameters],
    "obstacle-{}": CAUSES,
    "tournament-obstacle-{}": Obstacle,
    "period-{}": Period,
    "rhythm-{} rhythm-{}.about": Rhythm,
    "rhythm-{}.short": [Rhythm.TRANQUILA, Rhythm.DIAS],
    "switch-{} switch-{}.off": ["abilities", "keys", "points", "friendly"],
    "games-{}": [Status.LOBBY, Status.PLAYING, Status.PAUSED],
    "listed-{}": [Phase.SIGN_UP, Phase.CHECK_IN, Phase.ROUND, Phase.BREAK],
    "wish-span-{}": WISH_SECONDS,
    "forfeit-{}": Forfeit,
    "uncounted-{}": Uncounted,
    "exit-{} exit-{}.yes": ["leave", "stop", "win"],
    "stakes-{}": [stakes for stakes in Stakes if stakes is not Stakes.UNRATED],
    "deed-{}": Action,
    "why-{}": Why,
    "act-{}": [*_SHIPPED_MOVES, "keep"],
    "grade-{}": [grade.name.lower() for grade in Grade],
    "lesson-{} lesson-{}.learnt": LESSONS,
    "cue-{} cue-{}.wrong": {step.cue for each in LESSONS.values() for line in each.script.lines for step in line}
    - {""},
}
