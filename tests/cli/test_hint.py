import json
from pathlib import Path

import pytest

from castillo_bot.cli import main
from castillo_bot.engine.records import move_from_json, read_record, replay

RECORDS = Path(__file__).parents[1] / "records"


@pytest.fixture
def hint(tmp_path, capsys):
    def run(records, *flags):
        files = [tmp_path / f"{number}.json" for number in range(len(records))]
        for file, record in zip(files, records, strict=True):
            file.write_text(json.dumps(record))
        return main(["hint", *map(str, files), *flags]), *capsys.readouterr()

    return run


def example(name, moves=None):
    record = json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8"))
    return record | {"moves": record["moves"][:moves]}


def race(objects, reveals, monster="bruja"):
    return {
        "format": 1,
        "mode": "veloz",
        "players": ["Ana", "Beto"],
        "deck": {
            "objects": {objects: 2},
            "monsters": [{"id": monster, "points": 10, "colour": "morado", "needs": ["libro", "libro"]}],
        },
        "shuffles": [[monster], [objects] * 2],
        "moves": [{"seat": seat, "do": "reveal"} for seat in range(reveals)],
    }


@pytest.mark.parametrize("level", ["facil", "normal", "dificil"])
def test_each_record_gets_a_legal_move_for_the_seat_on_turn(hint, tmp_path, level):
    records = [example(f"{mode}-01", moves) for mode in ("observador", "veloz", "memorion") for moves in (0, 9)]
    status, out, _ = hint(records, "--level", level, "--json")
    assert status == 0
    for number, (record, line) in enumerate(zip(records, map(json.loads, out.splitlines()), strict=True)):
        game = replay(read_record(json.dumps(record).encode()))
        assert list(line) == ["file", "move"]
        assert line["file"] == str(tmp_path / f"{number}.json")
        assert move_from_json(line["move"]) in game.legal_moves(game.turn)


def test_the_seed_alone_decides_a_guess_whatever_files_come_before(hint):
    def cells(seed):
        out = hint([example("memorion-01", 1)] * 2, "--level", "normal", "--seed", str(seed), "--json")[1]
        return {json.loads(line)["move"]["cell"] for line in out.splitlines()}

    guesses = [cells(seed) for seed in range(6)]
    assert all(len(guess) == 1 for guess in guesses)
    assert len(set().union(*guesses)) > 1


def test_in_a_race_with_nobody_on_turn_seat_0_claims(hint):
    assert json.loads(hint([race("libro", 2)], "--json")[1])["move"] == {"seat": 0, "do": "claim", "monster": "bruja"}


def test_a_file_with_no_next_move_gets_an_error_and_the_rest_go_on(hint):
    finished = race("libro", 2)
    finished["moves"].append({"seat": 1, "do": "claim", "monster": "bruja"})
    records = [finished, [], example("veloz-illegal-1"), race("cadena", 2), race("libro", 1)]
    status, out, _ = hint(records, "--json")
    over, no_record, illegal, stuck, fine = map(json.loads, out.splitlines())
    assert status == 1
    assert over["error"] == "the game is over"
    assert no_record["error"] == "a record is a JSON object"
    assert f"move {illegal['illegal_move']} is illegal" in illegal["error"]
    assert "stuck" in stuck["error"]
    assert fine["move"] == {"seat": 1, "do": "reveal"}


def test_without_json_a_move_is_told_in_words_that_cannot_drive_the_terminal(hint):
    status, out, err = hint([race("libro", 2, monster="bru\x1bja"), []])
    assert status == 1
    assert out.endswith("0.json: seat 0: claim bru\N{REPLACEMENT CHARACTER}ja\n")
    assert err.endswith("1.json: a record is a JSON object\n")
