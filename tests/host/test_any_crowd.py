"""Seeded mixes of honest, absent, stalling, leaving and erasing people, at ordinary tables and in tournaments."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random
from zoneinfo import ZoneInfo

import pytest

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.delivery.places.channel import ChannelPlace
from castillo_bot.host import presence
from castillo_bot.host.host import Host
from castillo_bot.host.limits import Limits
from castillo_bot.host.table import Person, Setup, Status
from castillo_bot.host.terms import DAY
from castillo_bot.host.timekeeper import Timekeeper
from castillo_bot.host.timing import Timing
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.refusals import Refusal
from castillo_bot.screens import tabletop
from castillo_bot.standings.counter import GameCounter
from castillo_bot.standings.figures import WinCount, figures_of
from castillo_bot.store import players, seasons
from castillo_bot.store.connect import open_database
from castillo_bot.tournaments import matches
from castillo_bot.tournaments.director import Director
from castillo_bot.tournaments.state import Tournament
from castillo_bot.upkeep import privacy
from castillo_bot.zones.calendars import Calendars
from tests.clocks import ManualClock
from tests.cogs.club import MODES, good_move
from tests.host.tables import GUILD, started

HABITS = ("honest", "honest", "absent", "stalling", "leaving", "erasing", "drifting")
TURN, LOOK, ROUND, HOUR = 90, 30, 20 * 60, 3600


class Crowd:
    """Its people look at their table every `LOOK` seconds, and at once after a move."""

    def __init__(self, host, rng, people):
        self.host = host
        self.habits = {user: rng.choice(HABITS) for user in range(1, people + 1)}
        # How many moves the game has had when they leave, erase their data or drift away.
        self.until = {user: rng.randrange(70) for user in self.habits}
        self.own_moves = Counter()
        self.longest_wait = 0
        self._rng = rng
        self._presses = count(0, 1000)

    async def settle(self):
        while running := list(self.host.tasks):
            await asyncio.wait(running)

    async def play(self, game):
        clock = self.host.clock
        moves, moved_at = 0, clock.now()
        while (session := await self.host.tables.current(game)).table.open:
            if session.moves_made != moves:
                moves, moved_at = session.moves_made, clock.now()
            for user in sorted(session.table.users):
                with suppress(Refusal):
                    await self._act(game, user)
            if (after := await self.host.tables.current(game)).moves_made == moves and after.table.open:
                is_left_alone = after.table.status is Status.PAUSED and not after.table.terms.plays_on
                await clock.advance(DAY if is_left_alone else self._look(after), self.settle)
                if not is_left_alone:
                    self.longest_wait = max(self.longest_wait, clock.now() - moved_at)
            assert moves < 2000
            assert clock.now() - moved_at < 3 * DAY
        await self.settle()
        return session

    def _look(self, session):
        """Nobody honest looks away from a race. One with only stallers takes a day to close, so they look seldom."""
        if not session.game.is_race:
            return LOOK
        if "honest" in self.habits.values():
            return 0.5
        return HOUR if session.game.turn is None and not session.table.terms.plays_on else LOOK

    async def _act(self, game, user):
        host, habit = self.host, self.habits[user]
        session = await host.tables.current(game)
        seat = presence.playing_seat(session.table, user)
        if habit == "absent" or (habit == "drifting" and session.moves_made > self.until[user]):
            return
        if habit in ("leaving", "erasing") and session.moves_made > self.until[user]:
            await (host.leave(game, user) if habit == "leaving" else privacy.erase(host, user))
            return
        if presence.is_missed(session.table, user):
            session = await host.attend(game, Person(user, f"P{user}", "es"))
        if habit == "stalling":
            await host.set_renewal(game, user, self._rng.choice(list(Renewal)))
        elif presence.is_last_standing(session.table, user) and self._rng.random() < 0.1:
            await host.leave(game, user)
        elif move := session.game.legal_moves(seat) and good_move(session.game, seat):
            if session.game.is_race:
                at_ms = host.referee.now_ms() + next(self._presses)
                await host.race(game, user, session.game.stamp, lambda *_: move, at_ms)
            else:
                await host.play(game, user, session.game.stamp, lambda *_: move)
            self.own_moves[user] += 1


@pytest.fixture
async def host(tmp_path):
    database = await open_database(str(tmp_path / "castillo.db"))
    host = Host(database, Timing(pace=0, turn=TURN, race_window_ms=0), ManualClock(), Limits(), Random(0))
    host.tables.listeners.append(lambda _, after: setattr(after, "watch", after.watch._replace(running=True)))
    GameCounter(host, Calendars(ZoneInfo("UTC")))
    Timekeeper(host)
    yield host
    await host.stop()
    await database.close()


async def assert_all_agree(crowd, session, users):
    """`users` has who sat in each seat, even if they have been erased since."""
    table, database = session.table, crowd.host.database
    result, mode = table.result, table.setup.mode
    played = [finish.place for finish in result.seats if not finish.forfeit]
    assert all(finish.place > max(played, default=0) for finish in result.seats if finish.forfeit)

    board = tabletop.board(table, session.game.view(None)).text
    lines = re.findall(r"(?m)^(🥇|🥈|🥉|👻|▫️|🏳️) \*\*(\w+)", board)
    by_place = sorted(range(len(users)), key=lambda seat: result.seats[seat].place)
    assert [name for _, name in lines] == [table.seats[seat].name or "Anónimo" for seat in by_place]
    assert ("Cuenta para la clasificación" in board) == (result.uncounted is None)

    month = {each.user: each.points for each in await seasons.of_month(database, GUILD, mode, "2027-01")}
    for seat, (mark, _) in zip(by_place, lines, strict=True):
        user, finish = users[seat], result.seats[seat]
        assert (mark == "🏳️") == bool(finish.forfeit)
        assert crowd.own_moves[user] or not finish.won
        if crowd.habits[user] == "honest":
            assert not finish.forfeit
        tally = (await figures_of(database, user, GUILD)).by_mode.get(mode, WinCount())
        rating = await players.rating(database, user, GUILD, mode)
        if table.seats[seat].erased:
            assert (tally, rating, month.get(user)) == (WinCount(), None, None)
            continue
        assert (
            (tally.games, tally.wins) == (finish.counts, finish.won) == (finish.counts, mark == "🥇" and finish.counts)
        )
        assert bool(rating) == finish.rated
        if finish.won:
            assert rating.points >= 1000
        if finish.forfeit and rating:
            assert rating.points <= 1000
        rivals = [each.place for other, each in enumerate(result.seats) if other != seat]
        beaten = sum(2 * (finish.place < place) + (finish.place == place) for place in rivals)
        assert month.get(user) == (None if result.uncounted else 0 if finish.forfeit else beaten)


@pytest.mark.parametrize("seed", range(2, 17))
async def test_at_any_table_the_game_ends_and_all_who_read_its_result_agree(host, seed):
    rng = Random(seed)
    crowd = Crowd(host, rng, rng.randint(2, 4))
    game = (await started(host, MODES[seed % 3], len(crowd.habits), game=seed + 1)).table.id
    await assert_all_agree(crowd, await crowd.play(game), list(crowd.habits))
    # A turn, and one more for whoever wakes the table; or a race's pause, however often it is woken.
    assert crowd.longest_wait <= (DAY + HOUR + LOOK if MODES[seed % 3] == "veloz" else 2 * (TURN + LOOK))


@pytest.mark.parametrize("seed", range(100, 112))
async def test_in_any_tournament_the_round_ends_in_time_and_its_points_follow_the_result(host, seed, monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(seed).getrandbits)
    crowd, director = Crowd(host, Random(seed), 4), Director(host)
    tournament = Tournament(1, GUILD, 5, "es", Setup(MODES[seed % 3]), 1, ROUND, 0, due=host.clock.now() + 60)
    await director.register.create(tournament, shipped_deck())
    for user in crowd.habits:
        await director.register.enter(1, Person(user, f"P{user}", "es"))
    await director.register.change(1, lambda draft: draft.start_now(0, host.clock.now()))
    await crowd.settle()
    tournament = await director.register.get(1)
    (match,) = tournament.matches
    opened = await matches.open_table(host, tournament, match, ChannelPlace(6, GUILD).site(match.game), shipped_deck())
    users, began = [seat.user for seat in opened.table.seats], host.clock.wall()

    session = await crowd.play(match.game)
    await assert_all_agree(crowd, session, users)
    assert session.table.ended_at - began <= ROUND
    tournament = await director.register.get(1)
    earned = {line.entrant: line.merit.points for line in tournament.standings}
    points = [earned[entrant] for entrant in match.seats]
    assert (tournament.open, matches.outlook_of(session.table).points) == (False, points)
    for own, finish in zip(points, session.table.result.seats, strict=True):
        assert own == 0 or not finish.forfeit
        assert finish.forfeit or finish.place == 1 + sum(other > own for other in points)
