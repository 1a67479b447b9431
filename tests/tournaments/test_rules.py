from collections import Counter
from datetime import datetime
from itertools import combinations, count
from random import Random
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from castillo_bot.host.table import Person, Setup
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.tournament import dialogs, league, news, notice, organiser
from castillo_bot.tournaments.league import Evening, League
from castillo_bot.tournaments.points import points_at, standings
from castillo_bot.tournaments.seating import seat, sizes
from castillo_bot.tournaments.state import LONGEST_NAME, Tournament
from tests.screens.scenes import COMPLETE, LONG_NAMES, breaches

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=30)
NOW = datetime(2026, 10, 23, 20, 0, tzinfo=ZoneInfo("Europe/Madrid"))


def evening(people, rounds, seed):
    """Each round's tables, with the points before it."""
    rng, points, earlier = Random(seed), dict.fromkeys(range(people), 0), []
    for number in range(1, rounds + 1):
        tables = seat(points, earlier, rng, rounds - number)
        yield tables, dict(points)
        earlier += tables
        for table in tables:
            for entrant, earned in points_at({each: rng.randrange(60) for each in table}).items():
                points[entrant] += earned


def test_fourteen_sit_at_tables_of_4_4_3_and_3():
    assert [sizes(14), sizes(5), sizes(64)] == [[4, 4, 3, 3], [3, 2], [4] * 16]


@seeded
@given(st.integers(2, 64), st.integers())
def test_everyone_sits_once_at_tables_as_few_and_as_even_as_can_be(people, seed):
    for tables, _ in evening(people, 3, seed):
        lengths = sorted(map(len, tables))
        assert sorted(each for table in tables for each in table) == list(range(people))
        assert 2 <= lengths[0] <= lengths[-1] <= min(4, lengths[0] + 1)
        assert 4 * (len(tables) - 1) < people


@seeded
@given(st.integers(24, 64), st.integers())
def test_in_a_large_field_nobody_meets_twice_and_like_scores_sit_together(people, seed):
    rounds = list(evening(people, 3, seed))
    pairs = [[pair for table in tables for pair in combinations(sorted(table), 2)] for tables, _ in rounds]
    assert max(Counter(pair for each in pairs for pair in each).values()) == 1
    points = rounds[1][1]

    def mean_gap(pairs):
        return sum(abs(points[a] - points[b]) for a, b in pairs) / len(pairs)

    assert mean_gap(pairs[1]) < mean_gap(list(combinations(points, 2))) / 2


@pytest.mark.parametrize("people", range(13, 21))
@pytest.mark.parametrize("rounds", [3, 4])
def test_mishap_33_nobody_meets_twice_in_three_or_four_rounds(people, rounds):
    for seed in range(10):
        tables = [table for each, _ in evening(people, rounds, seed) for table in each]
        assert set(Counter(pair for table in tables for pair in combinations(sorted(table), 2)).values()) == {1}


def test_the_first_round_goes_by_lot():
    assert {tables[0][0] for seed in range(60) for tables, _ in evening(8, 1, seed)} == set(range(8))


@seeded
@given(st.integers(2, 4), st.integers())
def test_at_one_table_everyone_starts_once_before_anyone_starts_twice(people, seed):
    assert sorted(tables[0][0] for tables, _ in evening(people, people, seed)) == list(range(people))


@seeded
@given(st.integers(4, 40), st.integers())
def test_turn_order_evens_out(people, seed):
    shares = Counter()
    for tables, _ in evening(people, 7, seed):
        shares.update({each: table.index(each) / (len(table) - 1) / 7 for table in tables for each in table})
    assert all(0.25 < share < 0.75 for share in shares.values())


@seeded
@given(st.lists(st.integers(0, 3), min_size=2, max_size=4))
def test_every_table_gives_the_same_mean_and_a_better_score_gives_more(scores):
    points = points_at(dict(enumerate(scores)))
    assert sum(points.values()) == 6 * len(scores)
    assert all((scores[a] < scores[b]) == (points[a] < points[b]) for a in points for b in points)


def test_a_no_show_comes_below_someone_who_caught_nothing():
    assert points_at({1: 9, 2: 0, 3: None, 4: None}) == {1: 12, 2: 8, 3: 0, 4: 0}


def test_mishap_31_of_those_with_no_points_a_no_show_is_below_whoever_played():
    # The no-show has the stronger rivals, and 5 has yet to be seated.
    results = [{1: 30, 2: None}, {3: 10, 4: 0}, {1: 30, 3: 0}]
    assert [line.entrant for line in standings(range(1, 6), results)][2:] == [4, 5, 2]


def test_ties_are_broken_by_wins_then_rivals_then_scores_or_else_stand():
    def places(*results):
        return [line.place for line in sorted(standings([1, 2], results), key=lambda line: line.entrant)]

    assert places({1: 9, 3: 0}, {1: 0, 3: 9}, {2: 50, 4: 50}, {2: 50, 4: 50}) == [1, 2]
    assert places({1: 9, 3: 0}, {2: 50, 4: 0}, {3: 9, 4: 0}) == [1, 2]
    assert places({1: 9, 3: 0}, {2: 50, 4: 0}) == [2, 1]
    assert places({1: 9, 3: 0}, {2: 9, 4: 0}) == [1, 1]


@pytest.mark.parametrize("language", COMPLETE)
def test_every_screen_fits_with_64_of_the_longest_names(language):
    t, large = texts(language), (1 << 63) - 1
    tournament = Tournament(large, large, large, language, Setup("observador", deck_name="_" * 20), 2, 7200, 45)
    tournament.name, tournament.role = "_" * LONGEST_NAME, large
    earlier = [Evening(week, week, dict.fromkeys(range(1, 65), 84)) for week in range(1, 25)]
    tournament.league = League(large - 1, 26, "2033-01-01T21:00", "America/Argentina/Buenos_Aires", 25, earlier)
    tournament.starts_at = 2_000_000_000
    for user in range(64):
        tournament.join(Person(large - user, LONG_NAMES[user % 4], language))
    with pytest.raises(Refusal, match=Reason.TOURNAMENT_FULL):
        tournament.add_computer(["Igor"])

    def check():
        private = organiser.organiser(t, tournament, NOW), dialogs.standings(t, tournament, large)
        private += dialogs.own_table(t, tournament, large), news.dropped(tournament, 1)
        private += (league.standings(t, tournament, large),)
        for screen in (public := notice.notice(tournament, 2_000_000_000), *private):
            assert breaches(screen) == []
        assert [user for user in public.pings if f"<@{user}>" not in public.text] == []

    tournament.advance(tournament.due, Random(0), count(1).__next__)
    assert len(notice.notice(tournament, 2_000_000_000).pings) == 64
    check()
    for person in tournament.people.values():
        tournament.join(person)

    while tournament.open:
        check()
        tournament.advance(tournament.due, Random(0), count(1).__next__)
        for match in tournament.matches:
            match.channel, match.opened = large, True
        check()
        for match in tournament.matches:
            tournament.record(match, (999, 999, 0, 0))
    ending = news.ending(tournament)
    assert (breaches(ending), ending.text.count("<@")) == ([], 64)
