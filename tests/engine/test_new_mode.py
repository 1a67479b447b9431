"""What a mode may do in its own file: declare moves and events, and keep its state as it likes."""

import json
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, make_dataclass
from itertools import count
from random import Random
from types import SimpleNamespace
from typing import Literal, NamedTuple

import orjson
import pytest

from castillo_bot.cli import main
from castillo_bot.engine.cards import Monster, Obj, Options
from castillo_bot.engine.moves import MOVE_TYPES, Catch, Move, Pass
from castillo_bot.engine.records import (
    BadRecord,
    IllegalRecord,
    MoveForm,
    move_from_json,
    move_to_json,
    read_record,
    replay,
    write_record,
)
from castillo_bot.engine.shuffles import RandomShuffler
from tests.decks.sample import SAMPLE
from tests.fourth_mode.engine import Almoneda, Manner, Purse, ToyBid, Unsold

SERIALS = count()


class Square(NamedTuple):
    row: int
    card: Obj


@dataclass(frozen=True)
class Parcel:
    cards: list[Obj]


def auction(*moves):
    game = Almoneda(SAMPLE, Options(), 2, RandomShuffler(Random(1)))
    for move in moves:
        game.play(move)
    return game


def record_with(move):
    return json.dumps(json.loads(write_record(auction(), ["Ana", "Beto"])) | {"moves": [move]}).encode()


@pytest.mark.parametrize("name", ["stake", "cell", "pay", "copy"])
@pytest.mark.parametrize(
    ("annotation", "value"),
    [
        (int, 3),
        (float, 0.5),
        (bool, True),
        (str, "ñu"),
        (int | None, None),
        (Literal["high", "low"], "low"),
        (Manner, Manner.LOUD),
        (Obj | None, Obj.LIBRO),
        (list[int], [1, 2]),
        (frozenset[Obj], frozenset({Obj.LIBRO, Obj.LLAVE})),
        (dict[int, Obj], {1: Obj.LIBRO}),
        (tuple[tuple[Manner, int], ...], ((Manner.LOUD, 2),)),
        (Square, Square(1, Obj.LIBRO)),
        (Parcel, Parcel([Obj.LIBRO])),
        (Monster, SAMPLE.monsters[0]),
    ],
)
def test_a_field_of_any_ordinary_type_is_read_back_from_a_record_and_from_the_log(name, annotation, value):
    kind = make_dataclass(f"Toy{next(SERIALS)}", [(name, annotation)], bases=(Move,), frozen=True, slots=True)
    try:
        form = move_to_json(kind(0, value))
        for written in (json.dumps(form), orjson.dumps(form)):
            move = move_from_json(json.loads(written))
            assert (move, type(getattr(move, name))) == (kind(0, value), type(value))
        assert move_from_json(dict(read_record(record_with(form)).moves[0])) == kind(0, value)
    finally:
        del MOVE_TYPES[kind.__name__.lower()]


def test_a_move_cannot_take_the_name_of_another_modes():
    with pytest.raises(TypeError, match="has a move named 'pass' already"):
        type("Pass", (Move,), {})
    assert move_from_json({"seat": 0, "do": "pass"}) == Pass(0)


def test_the_forms_of_the_boxs_moves_keep_their_types():
    assert move_to_json(Catch(0, "ogro", (Obj.LIBRO,)))["pay"] == (Obj.LIBRO,)
    assert MoveForm(seat=0, do="draw").monster is None


def test_a_field_with_a_default_may_be_left_out():
    assert replay(read_record(record_with({"seat": 0, "do": "toybid", "coins": 2}))).moves == [ToyBid(0, 2)]


@pytest.mark.parametrize(
    ("fields", "cause"), [({}, "toybid needs 'coins'"), ({"coins": "2"}, r"moves\[0\].coins: .* valid integer")]
)
def test_a_new_field_is_checked_like_any_other(fields, cause):
    with pytest.raises(BadRecord, match=cause):
        read_record(record_with({"seat": 0, "do": "toybid", **fields}))


def test_a_mode_may_refuse_a_move_for_a_reason_of_its_own():
    with pytest.raises(IllegalRecord) as illegal:
        replay(read_record(record_with({"seat": 0, "do": "toybid", "coins": 9})))
    assert illegal.value.why is Unsold.TOO_DEAR


def test_a_modes_own_events_are_told(tmp_path, capsys):
    game = auction(Pass(0), ToyBid(1, 2))
    (file := tmp_path / "game.json").write_bytes(write_record(game, ["Ana", "Beto"]))
    assert main(["replay", str(file)]) == 0
    assert f"Beto: Sold, monster {game.caught[1][0].name}, coins 2" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("make", "change"),
    [
        (lambda: {0: 1}, lambda held: held.update({0: 2})),
        (lambda: {1}, lambda held: held.add(2)),
        (lambda: deque([1]), lambda held: held.pop()),
        (lambda: Counter("ab"), lambda held: held.update("a")),
        (lambda: defaultdict(list, a=[1]), lambda held: held["a"].pop()),
        (lambda: [None, [1]], lambda held: held[1].pop()),
        (lambda: [[[1]]], lambda held: held[0][0].pop()),
        (lambda: [{0: [1]}], lambda held: held[0][0].pop()),
        (lambda: (1, ([1],)), lambda held: held[1][0].pop()),
        (lambda: Parcel([Obj.LIBRO]), lambda held: held.cards.pop()),
        (lambda: [Purse()], lambda held: held[0].spent.append(1)),
        (lambda: SimpleNamespace(coins=1), lambda held: setattr(held, "coins", 2)),
    ],
)
def test_a_copy_shares_no_container(make, change):
    game = auction()
    game.held = make()
    twin = game.copy()
    assert twin.held == make()
    change(twin.held)
    assert game.held == make() != twin.held


def test_what_has_two_names_in_a_game_is_still_one_thing_in_its_copy():
    game = auction()
    game.richest, game.leading = game.purses[1], {"cards": game.caught[0]}
    twin = game.copy()
    assert twin.richest is twin.purses[1] is not game.richest
    assert twin.leading["cards"] is twin.caught[0] is not game.caught[0]
    assert twin.shuffler is game.shuffler
