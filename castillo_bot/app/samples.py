"""Each kind of screen, from games that computers play out on the shipped deck."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import count
from random import Random
from typing import NamedTuple, cast

from castillo_bot.club.agenda import Agenda
from castillo_bot.club.bulletins import Morning
from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import MAX_SEATS, Options
from castillo_bot.engine.game import Game
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.records import write_record
from castillo_bot.engine.shuffles import RandomShuffler
from castillo_bot.host.attendance import Attendance
from castillo_bot.host.ending import result_of
from castillo_bot.host.table import Seat, Setup, Status, Table
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move
from castillo_bot.screens import replays, standings, tabletop
from castillo_bot.screens.catalogue import BASE_LANGUAGE, texts
from castillo_bot.screens.club import bulletins, door
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.hosting import DOCTORS_IDS
from castillo_bot.screens.rules import PAGES, rules
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import File, Link, Row, Screen, discord_url
from castillo_bot.screens.statistics import statistics
from castillo_bot.standings.figures import Figures, WinCount
from castillo_bot.store.dailies import Listed

_NAMES = ("Ana", "Bruno", "Carla", "Diego")
_MOST_MOVES = 2000


class Sample(NamedTuple):
    """It is posted as `first`, and edited to `then`."""

    name: str
    first: Screen
    then: Screen


def samples(guild: int, channel: int) -> list[Sample]:
    return [Sample(name, _inert(first), _inert(then)) for name, first, then in _screens(guild, channel)]


def _screens(guild: int, channel: int) -> Iterator[Sample]:
    t, deck = texts(BASE_LANGUAGE), shipped_deck()
    framing = Framing(discord_url(guild, channel))
    seats = tuple(Seat(number, name, BASE_LANGUAGE) for number, name in enumerate(_NAMES, 1))
    lobbies = [Table(1, channel, BASE_LANGUAGE, Setup(mode), 1, seats, 0) for mode in MODES]
    alone = replace(lobbies[0], seats=(seats[0], Seat(level=Level.NORMAL)))
    yield Sample("lobby", tabletop.board(alone, None), tabletop.board(lobbies[0], None))
    for lobby in lobbies:
        table, mode = replace(lobby, status=Status.PLAYING, started=True), lobby.setup.mode
        history = list(_played(MODES[mode](deck, Options(), MAX_SEATS, RandomShuffler(Random(1)))))
        early, later, last = history[0], history[len(history) // 2], history[-1]
        yield Sample(f"{mode} board", *(tabletop.board(table, game.view(None)) for game in (early, later)))
        if last.has_hands:
            hands = (
                tabletop.hand(table, game.view(game.turn or 0), game.turn or 0, framing) for game in (early, later)
            )
            yield Sample(f"{mode} hand", *hands)
    played = tuple(replace(seat, attendance=Attendance(has_moved=True)) for seat in seats)
    over = replace(table, seats=played, status=Status.FINISHED, ended_at=0)
    over.result = result_of(over, last)
    steps = len(last.moves)
    yield Sample("ending", tabletop.board(table, later.view(None)), tabletop.board(over, last.view(None)))
    record = (File(replays.record_name(over), write_record(last, _NAMES)),)
    pages = (replays.viewer(Scene(over, t), game.view(None), len(game.moves), steps, [over]) for game in (early, last))
    yield Sample("replay", *(page._replace(files=record) for page in pages))
    yield Sample("rules", rules(t), rules(t, list(PAGES)[1]))
    figures = Figures(by_mode={mode: WinCount(games=3, wins=1) for mode in MODES})
    ranking = standings.ranking(t, standings.Selection(standings.Period.ALL_TIME), "", {}, 0, 1)
    yield Sample("standings", ranking, statistics(t, _NAMES[0], figures, deck))
    morning = Morning(date(2027, 1, 1), [Listed(1, _NAMES[0], 15, 10)], {1: 3})
    yield Sample("home", door.for_everyone(t, Agenda(lobbies, [], [], [])), bulletins.post(t, morning))


def _played(game: Game) -> Iterator[Game]:
    rng = Random(1)
    yield game.copy()
    while len(game.moves) < _MOST_MOVES:
        if (move := choose_move(game.view(game.turn or 0), game.events, Level.FACIL, rng)) is None:
            return
        game.play(move)
        yield game.copy()


def _inert(screen: Screen) -> Screen:
    """Its controls look as they do in a game, and name none."""
    ids = (f"{DOCTORS_IDS}sample:{number}" for number in count())
    rows = [
        tuple(each if isinstance(each, Link) else each._replace(id=next(ids)) for each in row) for row in screen.rows
    ]
    return screen._replace(rows=cast(tuple[Row, ...], tuple(rows)), pings=())
