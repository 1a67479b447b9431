"""Tiny versions of each part, to see that they work. Nothing here depends on a timing."""

import json
import sys
from functools import partial
from pathlib import Path
from random import Random

import pytest

import castillo_bot
from castillo_bot.cli import bench, main
from castillo_bot.engine.modes import MODES
from castillo_bot.sandbox import Call, Sandbox
from castillo_bot.trials.bench import (
    calls,
    engine,
    history,
    judgement,
    month,
    mornings,
    press,
    reviews,
    scale,
    thinking,
    tournament,
    waiting,
)
from castillo_bot.trials.bench.figures import Figure, Report, Unmeasurable, percentile
from castillo_bot.trials.bench.watching import Watcher
from castillo_bot.trials.bench.ways import ways_to_play
from castillo_bot.trials.party import Party

QUICK_LINK = 0.003


def values(report):
    return {figure.name: figure.value for figure in report.figures}


@pytest.mark.long
async def test_moves_are_timed_in_every_way_of_playing_beside_the_floor():
    report = await press.measure(moves=3, seat_counts=[2], latency=QUICK_LINK)
    targets = {figure.name: figure.at_most for figure in report.figures}
    assert all(targets[f"{way}: the presser"] == 1.1 for way in ways_to_play(MODES, [2]))
    assert targets["observador, 2 seats, from DMs: other screens"] == 1.3
    assert targets["veloz, 2 seats, from the channel, with the 120 ms window: the presser"] is None
    assert targets["veloz, one person against computers, with the usual 120 ms window: the presser"] == 1.1
    assert all(figure.value > 0 for figure in report.figures)


def other_checkout(folder):
    """It leaves a file `ran` there, and is otherwise this checkout."""
    (folder / "castillo_bot").mkdir()
    code = f"open({str(folder / 'ran')!r}, 'w').close()\n__path__ = {castillo_bot.__path__!r}"
    (folder / "castillo_bot" / "__init__.py").write_text(code)
    return folder


@pytest.mark.long
async def test_open_tables_are_pressed_and_weighed_and_so_are_those_of_another_checkout(tmp_path):
    other = other_checkout(tmp_path)
    report = await scale.measure(sizes=[6], every=0.1, beats=2, moves_a_game=3, latency=QUICK_LINK, against=other)
    assert (other / "ran").exists()
    assert [figure.at_most for figure in report.figures if "other checkout" in figure.name] == [0.75] * 2
    figures = values(report)
    assert figures["6 tables: p99"] > 0
    assert figures["6 tables later on: presses unanswered"] == 0
    assert figures["6 tables: largest RSS"] > 10
    if not any(reason.startswith("the slow disk") for reason in report.skipped):
        assert figures["6 tables on a slow disk: presses unanswered"] == 0


def test_a_swamped_bot_is_no_measure_of_cpu_time():
    ours = scale._Load(due=10, seconds=1, times=[0.1] * 10, cpu_seconds=1)
    theirs = scale._Load(due=10, seconds=1, times=[3] * 10, unanswered=9, cpu_seconds=1)
    with pytest.raises(Unmeasurable, match="unanswered"):
        scale._comparison("", ours, theirs)
    assert scale._comparison("", ours, ours).met is False


def test_the_options_of_scale_reach_it_and_bad_ones_are_refused(monkeypatch, capsys, tmp_path):
    given, checkout = [], Path(__file__).resolve().parents[2]

    async def measured(**options):
        given.append(options)
        return Report("", [Figure("a", 1.0)])

    monkeypatch.setattr(bench, "PARTS", {"press": measured, "scale": measured})
    assert main(["bench", "--tables", "1000", "--against", str(checkout)]) == 0
    assert given == [{}, {"sizes": [1000], "slow_disk": False, "against": checkout}]
    assert main(["bench", "press", "--tables", "1000"]) == 1
    for words in (["--tables", "0"], ["--against", str(tmp_path)]):
        with pytest.raises(SystemExit, match="2"):
            main(["bench", "scale", *words])
    assert "is not a checkout of Castillo" in capsys.readouterr().err


@pytest.mark.long
async def test_bystanders_are_timed_on_an_idle_bot_and_beside_thinking_tables():
    report = await thinking.measure(tables=2, moves=2, latency=QUICK_LINK)
    assert [figure.at_most for figure in report.figures] == [1.5, 1.5, None, None]
    assert all(figure.value > 0 for figure in report.figures[:2])


async def test_a_games_share_of_its_month_is_timed_in_a_short_month_and_a_long_one():
    (figure,) = (await month.measure(few=10, many=50, rounds=3)).figures
    assert (figure.value > 0, figure.at_most) == (True, 2)


@pytest.mark.long
async def test_calls_are_counted_over_whole_games():
    report = await calls.measure(games_each=1, seat_counts=[2], modes=["memorion"], latency=QUICK_LINK)
    assert [figure.at_most for figure in report.figures] == [0.5] * 6
    assert sum("talkative" in figure.name for figure in report.figures) == 3
    # Even a closed DM has to be tried.
    assert all(figure.value > 0 for figure in report.figures)


async def test_a_table_is_charged_its_own_limited_calls_and_no_others():
    async with Sandbox() as discord:
        watcher, people = Watcher(discord), [discord.add_user("Ana"), discord.add_user("Bruno")]
        ours, theirs = (watcher.watch(Party(discord, discord.add_channel(), "veloz", [p], Random())) for p in people)
        for route, path, body in [
            ("POST users/@me/channels", "POST users/@me/channels", {"recipient_id": people[0].id}),
            ("POST channels/*/messages", f"POST channels/{people[0].dm.id}/messages", {}),
            ("PATCH channels/*/messages/*", f"PATCH channels/{ours.party.channel.id}/messages/1", {}),
            ("PATCH webhooks/*/*/messages/@original", "PATCH webhooks/1/t1/messages/@original", {}),
        ]:
            discord.trouble.befalls(Call(path, route, body))
    assert (ours.limited_calls, theirs.limited_calls) == (3, 0)


async def test_someone_who_plays_by_dm_presses_nothing_while_the_board_lags_behind_it():
    def grid(surface, **face):
        cell = {"type": 2, "style": 2, "custom_id": f"1:{surface}:flip:0:0"} | face
        tool = {"type": 2, "style": 2, "custom_id": f"1:{surface}:hint:0:", "label": "💡"}
        return {"content": "👉 **Ana**, levanta una carta.", "components": [{"type": 1, "components": [cell, tool]}]}

    async with Sandbox() as discord:
        ana, channel = discord.add_user("Ana"), discord.add_channel()
        party = Party(discord, channel, "memorion", [ana], Random())
        discord.history.post(channel, grid("b", label="1"), {}, "channel")
        hand = discord.history.post(ana.dm, grid("h", label="1"), {}, "channel")
        assert party.next_step().message is hand
        for newer in (grid("h", emoji={"name": "📖"}), {"content": "🏆 Gana **Ana**", "components": []}):
            discord.history.delete(hand, "channel")
            hand = discord.history.post(ana.dm, newer, {}, "channel")
            assert party.next_step() is None


@pytest.mark.long
async def test_every_command_is_timed_against_cloned_histories():
    figures = values(await history.measure(few=12, many=60, rounds=1, modes=["veloz"]))
    assert len(figures) == 9
    assert all(value > 0 for value in figures.values())


@pytest.mark.long
async def test_a_live_table_is_timed_and_weighed_beside_waiting_games():
    report = await waiting.measure(games=30, moves=2, latency=QUICK_LINK)
    assert [figure.at_most for figure in report.figures] == [None, 1.1, 30]
    assert all(figure.value > 0 for figure in report.figures[:2])


async def test_engines_are_compared_with_uno():
    pytest.importorskip("rlcard")
    report = await engine.measure(rounds=1, seconds=0.01)
    assert [figure.at_least for figure in report.figures] == [0.5] * len(MODES)
    assert not report.skipped


def test_without_rlcard_the_engines_are_timed_alone_and_it_says_so(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "rlcard.games.uno", None)
    monkeypatch.setitem(bench.PARTS, "engine", partial(engine.measure, rounds=1, seconds=0.01))
    assert main(["bench", "engine"]) == 0
    printed = capsys.readouterr().out
    assert printed.count(": moves a second") == len(MODES)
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


async def test_a_round_is_timed_until_every_table_is_playing():
    seated, refused = (await tournament.measure(people=5, latency=QUICK_LINK)).figures
    # Each of two tables has a thread, a ping and a board, and each person a DM to open and a hand.
    assert int(seated.basis.split()[0]) >= 2 * 3 + 5 * 2
    assert refused.value == 0


@pytest.mark.long
async def test_a_live_table_is_timed_while_every_server_gets_its_morning_post():
    median, _, refused, _ = (await mornings.measure(servers=3, latency=QUICK_LINK)).figures
    assert (median.at_most, median.value > 0, refused.value) == (1.1, True, 0)


@pytest.mark.long
async def test_reviews_are_timed_alone_and_beside_live_games():
    report = await reviews.measure(games=1, at_once=2, moves=2, latency=QUICK_LINK, modes=["memorion"])
    assert [figure.at_most for figure in report.figures] == [3, 3, None, 1.1, 1.1, None]
    assert all(figure.value > 0 for figure in report.figures)


@pytest.mark.long
async def test_the_coachs_judgement_is_put_to_the_test(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    monkeypatch.setattr(judgement, "_RACES_A_GAME", 1)
    report = await judgement.measure(games=6, modes=["veloz"])
    assert [figure.at_least or figure.at_most for figure in report.figures] == [90, 1, 1, 10, 10, 10]
    assert 50 < values(report)["veloz: mistakes that hold"] <= 100
