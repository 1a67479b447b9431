import json

import pytest

from castillo_bot.cli import main
from castillo_bot.engine.history import History
from castillo_bot.engine.records import move_from_json, read_record, replay
from tests.cli.test_hint import RECORDS, example


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, records, *flags):
        files = [tmp_path / f"{number}.json" for number in range(len(records))]
        for file, record in zip(files, records, strict=True):
            file.write_text(json.dumps(record))
        return main([command, *map(str, files), *flags]), *capsys.readouterr()

    return run


def last_monster(*moves):
    """Whoever takes it wins, and seat 0 can."""
    monster = {"id": "bruja", "name": "*Bruja*", "points": 10, "colour": "morado", "needs": ["libro", "libro"]}
    return {
        "format": 1,
        "mode": "observador",
        "options": {"abilities": False},
        "players": ["Ana", "\x1b[2JBeto"],
        "deck": {"objects": {"libro": 8, "cadena": 4}, "monsters": [monster]},
        "shuffles": [["bruja"], ["libro"] * 8 + ["cadena"] * 4],
        "moves": list(moves),
    }


DISCARD = {"seat": 0, "do": "discard", "object": "cadena"}
CATCH = {"seat": 0, "do": "catch", "monster": "bruja", "pay": ["libro", "libro"]}


def test_there_is_an_entry_for_each_move_that_had_an_alternative(run, tmp_path):
    records = [example("observador-01", 8), example("memorion-01", 8), example("veloz-01"), example("veloz-01", 0)]
    status, out, _ = run("review", records, "--json")
    assert status == 0
    for index, (record, line) in enumerate(zip(records, map(json.loads, out.splitlines()), strict=True)):
        assert (list(line), line["file"]) == (["file", "decisions"], str(tmp_path / f"{index}.json"))
        history = History.of(replay(read_record(json.dumps(record).encode())))
        legal = {number: game.legal_moves(move.seat) for number, (game, move) in enumerate(history.positions(), 1)}
        assert [each["move"] for each in line["decisions"]] == [n for n, moves in legal.items() if len(moves) > 1]
        for each in line["decisions"]:
            assert list(each) == ["move", "seat", "loss", "best", "mistake"]
            assert each["seat"] == record["moves"][each["move"] - 1]["seat"]
            history.after(each["move"] - 1).play(move_from_json(each["best"]))
            assert (0.1 if each["mistake"] else 0) <= each["loss"] <= 1


def test_throwing_a_won_game_away_is_a_mistake_and_winning_it_is_none(run):
    thrown, won = map(json.loads, run("review", [last_monster(DISCARD), last_monster(CATCH)], "--json")[1].splitlines())
    assert thrown["decisions"] == [{"move": 1, "seat": 0, "loss": 1, "best": CATCH, "mistake": True}]
    assert won["decisions"] == [{"move": 1, "seat": 0, "loss": 0, "best": CATCH, "mistake": False}]


def test_in_words_it_gives_the_reasons_and_users_text_stays_text(run):
    status, out, _ = run("review", [last_monster(DISCARD)])
    assert (status, "\x1b" in out, out.count("No mistakes.")) == (0, False, 1)
    assert "Move 1 gave up 100%: discard a chain." in out
    assert "*Bruja* you end the game, and win." in out


def test_the_seed_alone_decides_whatever_files_come_before(run):
    def decisions(seed):
        out = run("review", [example("observador-01", 4)] * 2, "--seed", str(seed), "--json")[1]
        first, second = (json.loads(line)["decisions"] for line in out.splitlines())
        assert first == second
        return first

    assert decisions(1) != decisions(2)


def test_bad_files_are_treated_as_replay_treats_them(run):
    records = [{"format": 2}, [], example("veloz-illegal-1"), example("veloz-01", 2)]
    for flags in ((), ("--json",)):
        ours, theirs = (run(command, records, *flags) for command in ("review", "replay"))
        assert (ours[0], ours[2]) == (theirs[0], theirs[2])
    assert (ours[0], ours[1].splitlines()[:3]) == (1, theirs[1].splitlines()[:3])
    assert "decisions" in ours[1].splitlines()[3]
    assert main(["review", str(RECORDS / "missing.json")]) == 1


def test_a_game_that_is_too_long_is_refused_at_once(run, monkeypatch):
    monkeypatch.setattr("castillo_bot.cli.review.MAX_MOVES", 5)
    status, out, _ = run("review", [example("veloz-01", 6)], "--json")
    assert (status, json.loads(out)["error"]) == (1, "a review takes a game of at most 5 moves")


@pytest.mark.parametrize("ms", ["soon", -1, 1.5, 10**30, None, True])
def test_a_time_that_is_none_of_ours_is_ignored(run, ms):
    record = example("veloz-01", 12)
    odd = record | {"moves": [move | {"ms": ms, "held_ms": ms, "stand_in": "no"} for move in record["moves"]]}
    assert run("review", [odd]) == run("review", [record])
