import json
import os
import signal
import subprocess
import sys

import pytest

from castillo_bot.cli import main
from castillo_bot.engine.cards import Options
from castillo_bot.engine.modes import MODES
from castillo_bot.opponents.levels import Level
from castillo_bot.trials import simulation
from castillo_bot.trials.simulation_tally import Tally, wilson
from tests.decks.sample import SAMPLE, SAMPLE_TEXT


@pytest.fixture
def simulate(capsys):
    def run(flags, *more):
        return main(["simulate", "--jobs", "1", *flags.split(), *map(str, more)]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("mode", MODES)
def test_every_game_is_one_win_among_the_players_and_among_the_seats(simulate, mode):
    status, out, err = simulate(f"--mode {mode} --games 6 --players normal,facil,normal --json")
    report = json.loads(out)
    assert status == 0
    assert "0/6" in err
    assert [row["level"] for row in report["players"]] == ["normal", "facil", "normal"]
    for rows in (report["players"], report["seats"]):
        assert sum(row["wins"] for row in rows) == pytest.approx(6, abs=0.02)
        assert all(row["interval"][0] <= row["win_rate"] <= row["interval"][1] for row in rows)
    assert bool(report["characters"]) == (mode == "observador")
    assert 0 < report["moves"]["min"] <= report["moves"]["mean"] <= report["moves"]["max"]


def test_dealt_characters_are_even_and_monsters_are_counted(simulate):
    report = json.loads(simulate("--mode observador --games 24 --deal-characters --json")[1])
    assert [row["games"] for row in report["characters"]] == [12] * 4
    assert {row["caught_per_game"] for row in report["monsters"]} == {1}
    assert sum(row["stolen_per_game"] for row in report["monsters"]) > 0


def test_the_options_of_a_game_apply(simulate):
    report = json.loads(simulate("--mode observador --games 4 --no-abilities --no-keys --scoring count --json")[1])
    assert report["characters"] == []
    assert {row["stolen_per_game"] for row in report["monsters"]} == {0}
    assert sum(row["mean_score"] for row in report["seats"]) == 15


def test_every_player_sits_in_every_seat():
    match = simulation.Match("veloz", SAMPLE, Options(), tuple(Level), seed=0)
    assert [match.seating(number) for number in range(4)] == [(0, 1, 2), (1, 2, 0), (2, 0, 1), (0, 1, 2)]


def test_the_figures_depend_on_the_seed_and_not_on_the_number_of_processes(simulate):
    alone, shared, other = (
        json.loads(simulate(f"--mode veloz --games 9 --json {flags}")[1]) for flags in ("", "--jobs 2", "--seed 1")
    )
    assert alone == shared
    assert alone["players"] != other["players"]


def test_those_who_tie_split_the_win():
    tally = Tally(simulation.Match("veloz", SAMPLE, Options(), (Level.NORMAL, Level.FACIL), seed=0))
    tally.add(simulation.Result((0, 1), (), (10, 10), (0, 1), 5, (), ()))
    tally.add(simulation.Result((1, 0), (), (5, 20), (1,), 7, (), ()))
    report = tally.report()
    assert report["ties"] == 1
    assert [row["wins"] for row in report["players"]] == [1.5, 0.5]
    assert [row["wins"] for row in report["seats"]] == [0.5, 1.5]


def test_the_interval_is_wilsons():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_game_that_goes_on_too_long_is_cut_off_and_reported(simulate, monkeypatch):
    monkeypatch.setattr(simulation, "MAX_MOVES", 5)
    assert "Unfinished, and won by nobody: 2" in simulate("--mode memorion --games 2")[1]


def test_a_deck_file_is_played_and_the_figures_are_tables(simulate, tmp_path):
    file = tmp_path / "mine.csv"
    file.write_text(SAMPLE_TEXT.replace("Bruja", "Gorgona"), encoding="utf-8")
    status, out, _ = simulate("--mode observador --games 2 --deck", file)
    assert status == 0
    assert all(word in out for word in ("Player", "Seat", "Character", "Moves a game", "gorgona", "tie split"))


def test_a_bad_deck_file_is_refused_with_its_cause(simulate, tmp_path):
    status, out, err = simulate("--mode veloz --deck", tmp_path / "missing.csv")
    assert (status, out) == (1, "")
    assert "missing.csv: cannot read the file" in err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players normal", "2 to 4 players, not 1"),
        ("--players normal,hard", "facil, normal, dificil"),
        ("--games 0", "not between 1 and 1,000,000"),
        ("--jobs 0", "not between 1 and 256"),
    ],
)
def test_a_bad_flag_is_refused_with_its_cause(simulate, capsys, flags, cause):
    with pytest.raises(SystemExit, match="2"):
        simulate(f"--mode veloz {flags}")
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_ends_the_workers_without_a_traceback():
    command = [sys.executable, "-m", "castillo_bot", "simulate", "--mode", "veloz", "--games", "5000", "--jobs", "2"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in the background inherits a deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stderr.read(1)
        os.killpg(process.pid, signal.SIGINT)
        # The pipe stays open for as long as any worker lives.
        _, err = process.communicate(timeout=60)
    assert process.returncode == 130
    assert b"Traceback" not in err
