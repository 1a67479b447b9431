import json
from pathlib import Path

import pytest

from castillo_bot.cli import main
from castillo_bot.cli.replay import MAX_RECORD_BYTES

RECORDS = Path(__file__).parents[1] / "records"
EXPECTED = {line["file"]: line for line in map(json.loads, (RECORDS / "expected.jsonl").read_text().splitlines())}


def short_game():
    """Ana turns up a candado and Beto catches with it."""
    monsters = [
        {"id": "bruja", "points": 10, "colour": "morado", "needs": ["libro", "libro"]},
        {"id": "ogro", "points": 15, "colour": "rojo", "needs": ["libro", "libro"]},
    ]
    return {
        "format": 1,
        "mode": "veloz",
        "players": ["Ana", "Beto"],
        "deck": {"objects": {"libro": 2, "candado": 1}, "monsters": monsters},
        "shuffles": [["ogro", "bruja"], ["candado", "libro", "libro"]],
        "moves": [{"seat": 0, "do": "reveal"}, {"seat": 1, "do": "claim", "monster": "bruja"}],
    }


@pytest.fixture
def replay(tmp_path, capsys):
    def run(record, *flags):
        file = tmp_path / "game.json"
        file.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        return main(["replay", str(file), *flags]), *capsys.readouterr()

    return run


def test_every_example_has_an_expected_line():
    assert {file.name for file in RECORDS.glob("*.json")} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_example_gives_its_expected_line_and_exit_code(name, capsys, monkeypatch):
    monkeypatch.chdir(RECORDS)
    code = main(["replay", name, "--json"])
    line = json.loads(capsys.readouterr().out)
    illegal = "illegal_move" in EXPECTED[name]
    assert bool(line.pop("reason", None)) == illegal
    assert (code, line) == (int(illegal), EXPECTED[name])


def test_files_are_reported_in_order_and_one_failure_makes_the_exit_code_1(capsys, monkeypatch):
    monkeypatch.chdir(RECORDS)
    files = ["veloz-01.json", "absent.json", ".", "memorion-01.json"]
    assert main(["replay", *files, "--json"]) == 1
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["file"] for line in lines] == files
    assert ["cannot read" in line.get("error", "") for line in lines] == [False, True, True, False]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_unfinished_game_has_scores_and_no_winners_and_unknown_fields_are_ignored(replay, encoding):
    code, out, _ = replay(json.dumps(short_game() | {"venue": "casa"}).encode(encoding), "--json")
    expected = {"finished": False, "caught": [[], ["bruja"]], "scores": [0, 10], "winners": []}
    assert code == 0
    assert json.loads(out).items() >= expected.items()


@pytest.mark.parametrize(
    "move",
    [
        {"seat": 0, "do": "reveal"},
        {"seat": 7, "do": "reveal"},
        {"seat": 1, "do": "claim", "monster": "yeti"},
        {"seat": 1, "do": "discard", "object": "ajo"},
        {"seat": 1, "do": "flip", "cell": 0},
    ],
)
def test_the_first_illegal_move_is_counted_from_1(replay, move):
    record = short_game()
    record["moves"] += [move, move]
    code, out, _ = replay(record, "--json")
    assert (code, json.loads(out)["illegal_move"]) == (1, 3)


def with_deck(**fields):
    return short_game() | {"deck": short_game()["deck"] | fields}


def with_move(**fields):
    return short_game() | {"moves": [{"seat": 0, **fields}]}


NO_RECORDS = {
    "empty": (b"", "not JSON"),
    "cut short": (json.dumps(short_game()).encode()[:-9], "not JSON"),
    "nested too deep": (b"[" * 100_000, "not JSON"),
    "binary": (b"\x89PNG\r\n", "UTF-8"),
    "a list": (b"[]", "JSON object"),
    "newer format": (short_game() | {"format": 2}, "newer"),
    "unknown mode": (short_game() | {"mode": "ajedrez"}, "ajedrez"),
    "one player": (short_game() | {"players": ["Ana"]}, "players"),
    "bad option": (short_game() | {"options": {"keys": "no"}}, "options.keys"),
    "unknown move": (short_game() | {"moves": [{"seat": 0, "do": "dance"}]}, "dance"),
    "incomplete move": (short_game() | {"moves": [{"seat": 0, "do": "claim"}]}, "monster"),
    "missing shuffle": (short_game() | {"shuffles": [["ogro", "bruja"]]}, "shuffle 2 is missing"),
    "false shuffle": (short_game() | {"shuffles": [["ogro", "ogro"]]}, "shuffle 1 is not a permutation"),
    "too few cards": (short_game() | {"mode": "memorion"}, "15 objects"),
    "two million zeros": (b'{"format": 1, "moves": [' + b"0," * 2_000_000 + b"0]}", "at most 1,000,000 commas"),
    "many moves": (short_game() | {"moves": [0] * 25_001}, "at most 25,000 moves"),
    "many moves of many cards": (with_deck(objects={"libro": 998}) | {"moves": [0] * 3001}, "at most 3,000 moves"),
    "many shuffles": (short_game() | {"shuffles": [[]] * 25_001}, "shuffles: List should have at most 25000"),
    "long shuffle": (short_game() | {"shuffles": [["libro"] * 7993]}, "shuffles[0]: List should have at most 7992"),
    "many monsters": (with_deck(monsters=short_game()["deck"]["monsters"] * 500), "at most 999"),
    "many kinds": (with_deck(objects=dict.fromkeys(map(str, range(999)), 1)), "deck.objects.0"),
    "many copies": (with_deck(objects={"libro": 1000}), "999"),
    "many points": (with_deck(monsters=[short_game()["deck"]["monsters"][0] | {"points": 10**4299}]), "1000000000"),
    "long name": (short_game() | {"players": ["Ana", "o" * 501]}, "at most 500"),
    "long mode": (short_game() | {"mode": "o" * 9000}, "is not one of"),
    "long kind": (with_deck(objects={"o" * 9000: 1}), "deck.objects.ooo"),
    "long format": (short_game() | {"format": 10**4000}, "newer"),
    "long payment": (with_move(do="catch", monster="ogro", pay=["libro"] * 300), "at most 2,000 characters"),
    "deep move": (with_move(do="claim", monster=json.loads("[" * 300 + "]" * 300)), "recursion limit"),
    "text for a number": (with_move(do="flip", cell="3"), "moves[0].cell"),
    "null for a field": (with_move(do="flip", cell=None), "flip needs 'cell'"),
}


@pytest.mark.parametrize("case", NO_RECORDS)
def test_a_file_that_is_no_record_gives_an_error_with_the_cause(replay, case):
    record, cause = NO_RECORDS[case]
    code, out, _ = replay(record, "--json")
    line = json.loads(out)
    assert (code, set(line)) == (1, {"file", "error"})
    assert cause in line["error"]
    assert len(line["error"]) < 200


def test_a_file_past_a_bound_does_not_stop_the_files_after_it(tmp_path, capsys):
    (tmp_path / "zeros.json").write_bytes(NO_RECORDS["two million zeros"][0])
    assert main(["replay", str(tmp_path / "zeros.json"), str(RECORDS / "veloz-01.json")]) == 1
    out, err = capsys.readouterr()
    assert len(err.splitlines()) == 1
    assert "Won by" in out


def test_a_file_past_the_size_limit_is_refused(replay):
    code, _, err = replay(b" " * (MAX_RECORD_BYTES + 1))
    assert code == 1
    assert "at most 16 MiB" in err


def test_without_json_the_game_is_told_move_by_move(replay):
    code, out, _ = replay(short_game())
    assert code == 0
    assert [line.strip() for line in out.strip().splitlines()[1:]] == [
        "1. Ana reveals candado",
        "2. Beto catches bruja with candado",
        "Ana: 0 (0 + 0 for colours): no catches",
        "Beto: 10 (10 + 0 for colours): bruja",
        "The game is unfinished.",
    ]


@pytest.mark.parametrize("mode", ["observador", "veloz", "memorion"])
def test_a_finished_game_is_told_to_its_winner(mode, capsys):
    file = RECORDS / f"{mode}-01.json"
    players = json.loads(file.read_bytes())["players"]
    assert main(["replay", str(file)]) == 0
    winners = " and ".join(players[seat] for seat in EXPECTED[file.name]["winners"])
    assert capsys.readouterr().out.strip().endswith(f"Won by {winners}.")


def test_a_told_game_stops_at_an_illegal_move_and_says_why(replay):
    record = short_game()
    record["moves"][1] = {"seat": 0, "do": "reveal"}
    code, out, err = replay(record)
    assert (code, out.strip().splitlines()[-1].strip()) == (1, "1. Ana reveals candado")
    assert "move 2 is illegal: it is not that seat's turn" in err


def test_a_name_cannot_drive_the_terminal(replay):
    code, out, _ = replay(short_game() | {"players": ["\x1b[2JAna", "Beto"]})
    assert code == 0
    assert "\x1b" not in out


def test_a_name_keeps_its_joined_emoji(replay):
    assert "Ana 👩‍🔬 reveals" in replay(short_game() | {"players": ["Ana 👩‍🔬", "Beto"]})[1]


def test_an_error_that_quotes_the_record_cannot_drive_the_terminal(replay):
    record = short_game()
    record["deck"]["objects"] = {"\x1b[2J": 1}
    code, _, err = replay(record)
    assert code == 1
    assert "\x1b" not in err
