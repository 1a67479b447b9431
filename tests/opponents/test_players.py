import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from castillo_bot.engine.cards import Deck, Monster, Obj, Options, Scoring
from castillo_bot.engine.events import Flipped, Hooked, Hunted, Refilled, Relaid
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.shuffles import RandomShuffler
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move, replan
from castillo_bot.trials.simulation import Match, play
from tests.decks.sample import SAMPLE
from tests.engine.positions import cards, state

pytestmark = pytest.mark.usefixtures("short_searches")
OPTIONS = [Options(), Options(abilities=False, keys=False), Options(scoring=Scoring.COUNT)]


def positions(mode, level, seats, seed, options=OPTIONS[0], deck=SAMPLE):
    """One game, with the seat to move and its move before each is made."""
    rng = Random(seed)
    game = MODES[mode](deck, options, seats, RandomShuffler(rng))
    while not game.finished:
        assert len(game.moves) < 5000
        seat = game.turn or 0
        move = choose_move(game.view(seat), game.events, level, rng)
        yield game, seat, move
        game.play(move)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("mode", MODES)
def test_every_move_is_one_that_the_view_offers_and_the_game_ends(mode, level):
    for seats, options in enumerate(OPTIONS, 2):
        for game, seat, move in positions(mode, level, seats, seats, options):
            assert move in game.view(seat).moves
        assert game.finished
        assert choose_move(game.view(0), game.events, level, Random(0)) is None


def scarce_deck():
    """Every copy of the pocion is needed at once, no candado helps, and some monsters are worth nothing."""
    objects = dict.fromkeys(Obj, 2) | {Obj.LIBRO: 9, Obj.CADENA: 9}
    needs = ["libro cadena", "pocion*2 libro", "libro*2 cadena", "pocion*2", "amuleto*2 linterna"]
    monsters = (Monster(f"m{n}", n % 3 * 20, f"c{n % 4}", tuple(cards(needs[n % 5])), True) for n in range(15))
    return Deck(tuple(objects.items()), tuple(monsters))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("mode", MODES)
def test_players_who_want_the_same_scarce_cards_still_finish(mode, level):
    *_, (game, _, _) = positions(mode, level, 3, seed=1, deck=scarce_deck())
    assert game.finished


@pytest.mark.parametrize("mode", MODES)
def test_a_deck_of_monsters_without_points_is_played_to_the_end(mode):
    deck = Deck(SAMPLE.objects, tuple(replace(monster, points=0) for monster in SAMPLE.monsters))
    *_, (game, _, _) = positions(mode, Level.DIFICIL, 2, seed=1, deck=deck)
    assert game.finished


def shuffle_places(places, rng):
    moved = [row[index] for row, index in places]
    rng.shuffle(moved)
    for (row, index), card in zip(places, moved, strict=True):
        row[index] = card


def places_of(*rows):
    return [(row, index) for row in rows for index, card in enumerate(row) if card]


def with_unseen_cards_moved(game, seat, rng):
    twin = game.copy()
    rivals = [rival for rival in range(game.seats) if rival != seat]
    monsters = places_of(twin.monster_pile)
    match game.mode:
        case "observador":
            hookers = {event.seat for event in game.events if isinstance(event, Hooked)}
            pile = places_of(twin.pile)[: -1 if game.view(seat).peek else None]
            objects = pile + places_of(*(twin.hands[rival] for rival in rivals if rival not in hookers))
        case "veloz":
            objects = places_of(*twin.piles)
        case "memorion":
            seen = set()
            for event in game.events:
                match event:
                    case Flipped(cell=cell):
                        seen.add(cell)
                    case Refilled(cells):
                        seen -= set(cells)
                    case Relaid():
                        seen.clear()
            objects = places_of(twin.pile) + [(twin.grid, cell) for cell in range(15) if cell not in seen]
            shown = {event.monster for event in game.events if isinstance(event, Hunted)}
            hands = places_of(*(twin.hands[rival] for rival in rivals))
            monsters += [(hand, place) for hand, place in hands if hand[place] not in shown]
    shuffle_places(objects, rng)
    shuffle_places(monsters, rng)
    return twin


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("mode", MODES)
def test_changing_cards_that_a_seat_has_not_seen_never_changes_its_move(mode, level):
    changed = 0
    for game, seat, _ in positions(mode, level, 4, seed=5):
        twin = with_unseen_cards_moved(game, seat, Random(len(game.moves)))
        changed += state(twin) != state(game)
        real, other = (choose_move(each.view(seat), each.events, level, Random(7)) for each in (game, twin))
        assert real == other
    assert changed > 20


@pytest.mark.parametrize("mode", MODES)
def test_a_seat_that_is_not_on_turn_and_the_public_get_no_move(mode):
    game = MODES[mode](SAMPLE, Options(), 2, RandomShuffler(Random(0)))
    for seat in (1, None):
        assert choose_move(game.view(seat), game.events, Level.DIFICIL, Random(0)) is None
        assert replan(game.view(seat), Level.DIFICIL, Random(0), None, 0, 1) is None


@pytest.mark.parametrize("mode", MODES)
def test_normal_beats_facil(mode):
    match = Match(mode, SAMPLE, Options(), (Level.NORMAL, Level.FACIL), seed=1)
    wins = sum(play(match, number).winners == (number % 2,) for number in range(40))
    assert wins >= 26


def test_a_seed_gives_the_same_games_whatever_the_hash_seed_of_the_process():
    script = """
from castillo_bot.opponents import memorion_search, observador_search
from castillo_bot.trials.simulation import MODES, Level, Match, Options, play
from castillo_bot.decks.shipped import shipped_deck
memorion_search._TURNS = observador_search._TURNS = 300
for mode in MODES:
    print(play(Match(mode, shipped_deck(), Options(), tuple(Level), seed=3), 0).moves)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, cwd=Path(__file__).parents[2]
        )
        for seed in "12"
    )
    assert first == second
    assert first.count(b"seat=") > 100
