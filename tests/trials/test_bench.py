"""Tiny versions of each part, to see that they work. Nothing here depends on a timing."""

import json
import sys
from functools import partial

import pytest

from castillo_bot.cli import bench, main
from castillo_bot.trials.bench import calls, engine, history, press, scale
from castillo_bot.trials.bench.figures import Figure, Report, Unmeasurable, percentile


def values(report):
    return {figure.name: figure.value for figure in report.figures}


async def test_presses_are_timed_in_every_mode_beside_the_floor():
    report = await press.measure(tables=2, rounds=1, seconds=0.05)
    assert len(report.figures) == 12
    assert all(figure.value > 0 for figure in report.figures)
    assert [figure.name.split(":")[0] for figure in report.figures if figure.met is not None] == ["memorion"] * 3


async def test_open_tables_are_pressed_and_weighed():
    figures = values(await scale.measure(few=3, many=6, every=0.1, beats=2, moves_a_game=3))
    assert figures["memorion, 6 tables: p99 to the idle median"] > 0
    assert figures["mixed, 6 tables at every stage: presses unanswered"] == 0
    assert figures["mixed, 6 tables: largest RSS"] > 10


async def test_calls_are_counted_with_no_edit_saved_by_haste():
    figures = values(await calls.measure(games_each=1, seat_counts=[2], modes=["memorion"]))
    by_dm, by_channel, closed = figures.values()
    # A hand changes twice a round, and a DM that is never pressed has no token to edit it with.
    assert by_channel > 0.2 > max(by_dm, closed)
    assert min(by_dm, closed) > 0


async def test_every_command_is_timed_against_cloned_histories():
    figures = values(await history.measure(few=12, many=60, rounds=1, modes=["veloz"]))
    assert len(figures) == 9
    assert all(value > 0 for value in figures.values())


async def test_engines_are_compared_with_uno():
    pytest.importorskip("rlcard")
    report = await engine.measure(rounds=1, seconds=0.01)
    assert [figure.at_least for figure in report.figures] == [0.5] * 3
    assert not report.skipped


def test_without_rlcard_the_engines_are_timed_alone_and_it_says_so(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "rlcard.games.uno", None)
    monkeypatch.setitem(bench.PARTS, "engine", partial(engine.measure, rounds=1, seconds=0.01))
    assert main(["bench", "engine"]) == 0
    printed = capsys.readouterr().out
    assert printed.count(": moves a second") == 3
    assert "Skipped the comparison with UNO: rlcard is missing" in printed


def test_targets_are_met_or_missed_and_a_failed_part_does_not_stop_the_rest(monkeypatch, capsys):
    async def broken():
        raise Unmeasurable("no press was answered")

    async def measured():
        return Report("", [Figure("a", 2.0, at_most=2), Figure("b", 0.49, at_least=0.5), Figure("c", 1.0)])

    monkeypatch.setattr(bench, "PARTS", {"press": broken, "scale": measured})
    assert main(["bench", "--json"]) == 1
    parts = json.loads(capsys.readouterr().out)["parts"]
    assert parts["press"] == {"error": "no press was answered"}
    assert [figure["met"] for figure in parts["scale"]["figures"]] == [True, False, None]
    assert main(["bench", "scale"]) == 0
    assert "0.49×  MISSED, at least 0.5×" in capsys.readouterr().out


def test_an_unknown_part_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["bench", "speed"])
    assert "'speed' is not one of press, scale" in capsys.readouterr().err


def test_percentiles_go_by_nearest_rank():
    assert [percentile(range(200, 0, -1), percent) for percent in (50, 99)] == [100, 198]
    assert percentile([7], 99) == 7
