"""What holds in every game: any mode, seats, options and accepted deck."""

from collections import Counter, deque
from functools import singledispatch
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from castillo_bot.engine import moves
from castillo_bot.engine.cards import Character, Monster, Obj, Options, Scoring, lacking
from castillo_bot.engine.memorion import Memorion, within_reach
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.moves import IllegalMove
from castillo_bot.engine.observador import Observador, Phase
from castillo_bot.engine.records import read_record, replay, write_record
from castillo_bot.engine.shuffles import RandomShuffler
from castillo_bot.engine.veloz import Veloz
from tests.decks.strategies import decks
from tests.engine.positions import EVERY_MODE, state

MOST_MOVES = 20_000
OPTIONS = st.builds(Options, st.sampled_from([True, True, False]), st.booleans(), st.sampled_from(Scoring))


def any_game(test):
    """Gives the test a new game of each mode, and a generator for its own choices."""

    @pytest.mark.parametrize("mode", EVERY_MODE)
    @settings(max_examples=10, derandomize=True, database=None, deadline=None)
    @given(decks(), OPTIONS, st.integers(2, 4), st.integers(0, 1 << 32))
    def run(mode, deck, options, seats, seed):
        test(MODES[mode](deck, options, seats, RandomShuffler(Random(seed))), Random(seed))

    return run


def steps(game, rng, share=1.0):
    """Plays to the end, and stops at that share of the positions, and at the last."""
    while not game.finished:
        if rng.random() < share:
            yield game
        legal = all_legal(game)
        assert legal, "dead end"
        assert len(game.moves) < MOST_MOVES, "the game does not end"
        game.play(rng.choice((rng.random() < 0.85 and purposeful(game, legal)) or legal))
    yield game


def all_legal(game):
    return [move for seat in range(game.seats) for move in game.legal_moves(seat)]


def purposeful(game, legal):
    """The moves that bring the end nearer, found by looking at every card."""
    catches = [move for move in legal if isinstance(move, moves.Catch | moves.Steal)]
    return catches or [move for move in legal if helps(game, move)]


def helps(game, move):
    match move:
        case moves.Claim():
            return move.monster in game.claimable()
        case moves.Hunt():
            return within_reach(game.deck.by_id[move.monster], game.grid)
        case moves.Flip():
            return game.grid[move.cell] in (*game.attempt.missing, Obj.MOCHILA)
        case moves.Discard():
            wanted = next(filter(None, game.table))
            spare = lacking(game.hands[move.seat], (*wanted.needs, Obj.MOCHILA))
            return move.object in spare
    return True


def cards_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | deque | set):
        return [card for each in value for card in cards_in(each)]
    return [value] if isinstance(value, Obj | Monster) else []


def all_cards(game):
    places = [value for name, value in vars(game).items() if name not in ("moves", "events", "shuffles")]
    return Counter(cards_in(places))


@any_game
def test_every_game_reaches_its_end_with_no_card_made_or_lost(game, rng):
    objects = chain(*game.shuffles[1:2])
    box = Counter([*game.deck.monsters, *objects])
    for _ in steps(game, rng):
        assert all_cards(game) == box
    assert game.winners
    assert not all_legal(game)


def conceivable_moves(game, rng):
    """Moves of every kind, many of them a near miss."""
    yield from game.moves[-8:]
    for seat in {rng.randrange(game.seats), game.turn or 0}:
        yield from (kind(seat) for kind in (moves.Draw, moves.Bury, moves.Hook, moves.Renew, moves.Pass, moves.Reveal))
        yield from (moves.Choose(seat, character) for character in Character)
        yield from (moves.Discard(seat, kind) for kind in Obj)
        yield from (moves.Flip(seat, cell) for cell in range(-1, 16))
        for monster in game.deck.monsters:
            yield from (kind(seat, monster.id) for kind in (moves.Claim, moves.Hunt, moves.Swap))
            pay = [rng.choice((need, need, need, Obj.MOCHILA)) for need in monster.needs][rng.random() < 0.2 :]
            yield moves.Catch(seat, monster.id, tuple(pay))
            yield moves.Catch(seat, monster.id, (Obj.CANDADO,))
            yield moves.Steal(seat, monster.id, (*pay, Obj.LLAVE))


def in_any_order(move):
    return type(move)(move.seat, move.monster, tuple(sorted(move.pay))) if hasattr(move, "pay") else move


@any_game
def test_exactly_the_listed_moves_can_be_played_and_any_other_changes_nothing(game, rng):
    for _ in steps(game, rng, share=0.06):
        before, legal = state(game), all_legal(game)
        listed = set(map(in_any_order, legal))
        assert len(listed) == len(legal)
        for move in (*legal, *conceivable_moves(game, rng)):
            if in_any_order(move) in listed:
                game.copy().play(move)
            else:
                with pytest.raises(IllegalMove):
                    game.play(move)
        assert state(game) == before


@any_game
def test_playing_a_copy_leaves_the_original_as_it_was(game, rng):
    for _ in steps(game, rng, share=0.01):
        before, twin = state(game), game.copy()
        assert state(twin) == before
        list(steps(twin, rng))
        assert state(game) == before


@any_game
def test_a_record_finished_or_not_replays_to_the_same_game(game, rng):
    for _ in steps(game, rng, share=0.01):
        record = write_record(game, ["Ana", "Beto", "Ñu", "@everyone"][: game.seats])
        assert state(replay(read_record(record))) == state(game)


def places(*piles):
    return [(pile, index) for pile in piles for index, card in enumerate(pile) if card]


def rivals(game, seat):
    return [hand for holder, hand in enumerate(game.hands) if holder != seat]


@singledispatch
def places_hidden_from(game, seat):
    """For each kind of card, the places that the seat cannot see. A mode that hides more says so below."""
    return [places(game.monster_pile)]


@places_hidden_from.register
def _(game: Veloz, seat):
    return places(*game.piles), places(game.monster_pile)


@places_hidden_from.register
def _(game: Observador, seat):
    peeking = game.phase is Phase.PEEK and seat == game.turn
    objects = places(game.pile)[: -1 if peeking else None] + places(game.discards)[:-1] + places(*rivals(game, seat))
    return objects, places(game.monster_pile)


@places_hidden_from.register
def _(game: Memorion, seat):
    attempt = game.attempt
    up = {card.cell for card in attempt.upturned} if attempt and not attempt.outcome else ()
    objects = places(game.pile, game.removed) + [(game.grid, cell) for cell in range(15) if cell not in up]
    return objects, places(game.monster_pile, *rivals(game, seat))


@any_game
def test_a_view_is_unchanged_by_the_cards_hidden_from_it(game, rng):
    for _ in steps(game, rng, share=0.2):
        seat, twin = rng.choice([None, game.turn, *range(game.seats)]), game.copy()
        twin.shuffles = []
        for hidden in places_hidden_from(twin, seat):
            mixed = rng.sample([pile[index] for pile, index in hidden], len(hidden))
            for (pile, index), card in zip(hidden, mixed, strict=True):
                pile[index] = card
        assert twin.view(seat) == game.view(seat)
