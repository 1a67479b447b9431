import asyncio
import os
import subprocess
from dataclasses import replace
from functools import partial
from random import Random

import psutil
import pytest

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Options
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.shuffles import RandomShuffler, SeededShuffler
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move
from castillo_bot.opponents.thinker import Thinker
from castillo_bot.opponents.workers import jobs


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def dealt(mode):
    return MODES[mode](shipped_deck(), Options(), 2, SeededShuffler("deal"))


def move_here(game, level, seed):
    return choose_move(game.view(game.turn), game.events, level, Random(seed))


def ask(thinker, game, level, seed="seed", table=1, group=1):
    return thinker.choose(game.view(game.turn), game.events, level, seed, table=table, group=group)


def test_a_seeded_shuffle_depends_only_on_its_seed_and_its_cards():
    cards, shuffler = list("abcdefgh"), SeededShuffler("day")
    assert shuffler(cards) == shuffler(cards) == RandomShuffler(Random("day:a,b,c,d,e,f,g,h"))(cards)


async def test_every_level_makes_the_move_that_it_would_make_in_this_process(thinker):
    for mode in MODES:
        game = dealt(mode)
        for step in range(6):
            for level in Level:
                move = await ask(thinker, game, level, str(step))
                assert move == move_here(game, level, str(step))
            game.play(move)


async def test_a_game_is_played_out_as_it_would_be_move_by_move(thinker):
    game, levels = dealt("observador"), (Level.NORMAL, Level.FACIL)
    scores = await thinker.play_out(game, levels, "day")
    assert not game.moves
    while not game.finished:
        game.play(move_here(game, levels[game.turn], f"day:{game.steps}:{game.turn}"))
    assert scores == list(game.scores)


async def test_the_levels_that_do_not_search_need_no_process(thinker, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", lambda *args, **kwargs: pytest.fail("a process was started"))
    for level in (Level.FACIL, Level.NORMAL):
        assert await ask(thinker, dealt("memorion"), level)


async def test_a_hint_and_a_plain_move_are_answered_while_the_searches_are_stuck(thinker):
    game, others = dealt("memorion"), psutil.Process().children()
    await ask(thinker, game, Level.DIFICIL)
    (worker,) = set(psutil.Process().children()) - set(others)
    worker.suspend()
    search = asyncio.create_task(ask(thinker, game, Level.DIFICIL))
    await asyncio.sleep(0)
    assert await ask(thinker, game, Level.NORMAL)
    job = partial(jobs.seeded_move, game.view(game.turn), game.events, Level.DIFICIL, "seed")
    hint = await thinker.at_once(job, table=1, group=1)
    # A small job, since a busy machine has hardly any spare time.
    assert await thinker.in_spare_time(os.getpid, group=1) not in (os.getpid(), worker.pid)
    assert not search.done()
    worker.resume()
    assert await search == hint


@pytest.mark.parametrize("level", [Level.NORMAL, Level.DIFICIL])
async def test_a_computer_that_raises_is_logged_and_moves_at_random(thinker, level, logged_errors):
    view = replace(dealt("memorion").view(0), hand=None)
    assert await thinker.choose(view, [], level, "seed", table=7, group=0) == Random("seed").choice(view.moves)
    (error,) = logged_errors.take()
    assert error.startswith("game=7 a computer player failed")
    assert "TypeError" in error


def test_a_game_is_played_to_its_end_past_a_computer_that_raises(monkeypatch):
    def failing_at_first(view, events, level, rng):
        return choose_move(view, events, level, rng) if events else 1 / 0

    monkeypatch.setattr(jobs, "choose_move", failing_at_first)
    game = dealt("observador")
    (failure,) = jobs.play_out(game, (Level.NORMAL, Level.NORMAL), "day").failures
    assert game.finished
    assert "ZeroDivisionError" in failure
