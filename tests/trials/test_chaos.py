"""One short run, and then its evidence doctored to show that each check can fail."""

import asyncio
import copy
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from castillo_bot.cli import chaos, main
from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import Status
from castillo_bot.sandbox import BotProcess
from castillo_bot.screens.presses import Press
from castillo_bot.trials.chaos.checks import CHECKS, OF_EACH_GAME, OF_THE_RUN, judge
from castillo_bot.trials.chaos.conditions import Clocks, Conditions
from castillo_bot.trials.chaos.run import play
from castillo_bot.trials.chaos.side_games import Kind
from castillo_bot.trials.chaos.timeline import Timeline

ENDS, COUNTED, TOURNAMENTS, SIDE, FAULTS, LOG, REPLAYS, SHOWN, PRESSED, LAST_BOARD, FLIPS, TIME_OUTS, CLAIMS = CHECKS
# It seats a computer at one table, and closes a DM at the others.
SEED = 27
QUICK = Clocks(pace=0.01, turn_seconds=0.6, reveal_seconds=0.25, race_window_ms=5)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("chaos")


@pytest.fixture(scope="module")
def honest(folder):
    short = Conditions(len(MODES), kills=1, seed=SEED, outages=3, latency=0.003, quiet_share=1, clocks=QUICK)
    short = replace(short, side_games_a_game=len(Kind) / len(MODES))
    return asyncio.run(play(short, folder))


@pytest.fixture
def evidence(honest):
    """A copy whose lists and tables may be changed."""
    games = [
        replace(
            game, boards=[*game.boards], hands=[*game.hands], presses=[*game.presses], stored=[game.stored[0].draft()]
        )
        for game in honest.games
    ]
    return replace(honest, games=games, figures=copy.deepcopy(honest.figures), ratings=dict(honest.ratings))


def game_of(evidence, mode):
    return next(game for game in evidence.games if game.mode == mode)


def problems(evidence, check):
    return "\n".join(OF_THE_RUN[check](evidence) if check in OF_THE_RUN else judge(evidence).problems[check])


def only(evidence, mode):
    return replace(evidence, games=[game_of(evidence, mode)])


def test_no_game_is_lost_through_kills_outages_failures_and_odd_presses(honest):
    verdict = judge(honest)
    assert verdict.problems == {check: [] for check in CHECKS}
    assert [game.mode for game in honest.games] == list(MODES)
    disasters = ("kills", "outages_of_rest", "outages_of_the_gateway", "outages_of_the_database")
    assert [honest.counts[each] for each in disasters] == [1] * 4
    for done in ("games_with_computers", "games_with_closed_dms", "presses_held_back", "reminders"):
        assert honest.counts[done]
    assert [honest.counts[f"side_games_{kind}"] for kind in Kind] == [1] * len(Kind)
    assert verdict.counts["time_outs"]
    assert verdict.counts["hunts_shown"]
    assert honest.counts["calls_failed"] + honest.counts["calls_failed_after_effect"] + honest.counts["calls_delayed"]


async def test_a_bot_that_dies_by_itself_ends_the_run_and_fails_it(tmp_path, monkeypatch):
    start = BotProcess.start

    async def start_and_die(bot):
        await start(bot)
        await bot.kill()

    monkeypatch.setattr(BotProcess, "start", start_and_die)
    assert "the bot ended by itself" in problems(await play(Conditions(), tmp_path), FAULTS)


def test_a_game_that_is_unfinished_lost_or_doubled_is_found(evidence):
    stuck, lost, doubled = evidence.games
    stuck.stored[0].table.status = Status.PLAYING
    lost.stored.clear()
    doubled.stored *= 2
    found = problems(evidence, ENDS)
    assert "it is playing after" in found
    assert "has 0 games" in found
    assert "has 2 games" in found


@pytest.mark.parametrize(
    ("doctor", "problem"),
    [
        (lambda moves: moves[:-1], "stops before the end"),
        (lambda moves: [moves[0], *moves], "does not replay"),
    ],
)
def test_a_record_that_is_cut_short_or_repeats_a_move_is_found(evidence, doctor, problem):
    game = game_of(evidence, "memorion")
    record = json.loads(game.record)
    game.record = json.dumps(record | {"moves": doctor(record["moves"])}).encode()
    assert problem in problems(only(evidence, "memorion"), REPLAYS)


def test_a_missing_record_and_that_of_another_game_are_found(evidence):
    first, second, _ = evidence.games
    first.record, second.record = second.record, None
    assert "is not the stored game" in problems(only(evidence, first.mode), REPLAYS)
    assert "gave no record" in problems(only(evidence, second.mode), REPLAYS)


@pytest.mark.parametrize("mode", MODES)
def test_a_board_that_goes_back_is_found(evidence, mode):
    boards = game_of(evidence, mode).boards
    boards.insert(-1, boards[len(boards) // 4])
    assert "of the board goes back" in problems(only(evidence, mode), SHOWN)


@pytest.mark.parametrize("mode", MODES)
def test_a_move_that_was_shown_and_is_not_in_the_record_is_found(evidence, mode):
    session = game_of(evidence, mode).stored[0]
    session.dealt = session.game.copy()
    del session.game.moves[len(session.game.moves) // 2 :]
    del game_of(evidence, mode).boards[-1]
    # Only this check: its last cards no longer follow from its moves, so its last board may be impossible to draw.
    found = OF_EACH_GAME[SHOWN](Timeline(game_of(evidence, mode), session))
    assert "shows no position of the record" in "\n".join(found)


def test_a_hand_that_goes_back_is_found(evidence):
    hands = game_of(evidence, "observador").hands
    hands.append(next(hand for hand in hands if hand.id == hands[-1].id))
    assert "hand goes back" in problems(only(evidence, "observador"), SHOWN)


@pytest.mark.parametrize("mode", MODES)
def test_a_move_that_nobody_pressed_is_found(evidence, mode):
    game = game_of(evidence, mode)
    stamp = max(Press.parse(press.custom_id).stamp for press in game.presses[:20])
    game.presses = [press for press in game.presses if Press.parse(press.custom_id).stamp > stamp]
    assert "has no press of its own" in problems(only(evidence, mode), PRESSED)


def test_boards_that_skip_the_end_of_each_hunt_are_found(evidence):
    del game_of(evidence, "memorion").boards[:-1]
    assert "never shown" in problems(only(evidence, "memorion"), FLIPS)


def test_time_outs_that_come_early_are_found(evidence):
    for game in evidence.games:
        game.clocks = replace(QUICK, turn_seconds=600)
    verdict = judge(evidence)
    assert len(verdict.problems[TIME_OUTS]) == verdict.counts["time_outs"] > 0


def test_a_game_whose_boards_stray_passes_no_check_that_goes_by_them(evidence):
    boards = game_of(evidence, "veloz").boards
    boards.append(boards[len(boards) // 4])
    found = judge(only(evidence, "veloz")).problems
    assert all("not judged" in found[check][0] for check in (FLIPS, TIME_OUTS, CLAIMS))


def test_a_stale_last_board_is_found(evidence):
    game = game_of(evidence, "veloz")
    game.last_board = next(board for board in reversed(game.boards) if board.text != game.last_board.text)
    assert "is not that of the stored game" in problems(only(evidence, "veloz"), LAST_BOARD)


def test_a_game_that_counts_twice_or_never_in_the_figures_is_found(evidence):
    twice, never, *_ = evidence.figures
    next(iter(evidence.figures[twice].by_mode.values())).games += 1
    del evidence.figures[never]
    assert "1 games played, and 2 in their figures" in problems(evidence, COUNTED)
    assert "1 games played, and 0 in their figures" in problems(evidence, COUNTED)


def test_a_game_that_counts_twice_in_a_rating_is_found(evidence):
    counted, moved, *_ = evidence.ratings
    evidence.ratings[counted] = evidence.ratings[counted]._replace(games=2)
    evidence.ratings[moved] = evidence.ratings[moved]._replace(mu=evidence.ratings[moved].mu + 1)
    assert "1 rated games played, and 2 in their rating" in problems(evidence, COUNTED)
    assert "does not follow from their games" in problems(evidence, COUNTED)


@pytest.mark.parametrize(
    "line", ["2026-01-01 10:00:00,000 ERROR asyncio: Task was destroyed", "Traceback (most recent call last):"]
)
def test_an_error_in_the_log_is_found(evidence, line):
    evidence.log += f"{line}\nmore\n"
    assert problems(evidence, LOG) == line


def test_the_command_exits_1_on_a_fault_and_keeps_the_log(evidence, monkeypatch, capsys, tmp_path):
    async def played(*_):
        return evidence

    monkeypatch.setattr(chaos, "play", played)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert main(["chaos"]) == 0
    assert f"ok      {ENDS}" in capsys.readouterr().out
    evidence.faults = ["answered an interaction twice"]
    assert main(["chaos", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert report["problems"][FAULTS] == evidence.faults
    assert [log.read_text(encoding="utf-8") for log in tmp_path.glob("*.log")] == [evidence.log]


def test_a_database_with_games_in_it_is_refused_untouched(honest, folder, capsys):
    def rows():
        with closing(sqlite3.connect(folder / "castillo.db")) as database:
            return database.execute("SELECT * FROM games").fetchall()

    before = rows()
    assert main(["chaos", "--database", str(folder / "castillo.db")]) == 1
    assert "it is not empty" in capsys.readouterr().err
    assert rows() == before


@pytest.mark.parametrize(
    "flag", ["--games=0", "--kills=-1", "--failures=5", "--failures=nan", "--outages=-1", "--processes=0"]
)
def test_a_number_out_of_range_is_refused(flag, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["chaos", flag])
    assert "is not between" in capsys.readouterr().err
