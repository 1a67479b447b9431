import asyncio
import logging

from castillo_bot.cogs.backlog import Backlog
from castillo_bot.host.tasks import Tasks


async def test_games_are_served_once_each_in_order_and_behind_other_work():
    tasks, served = Tasks(), []
    backlog = Backlog(tasks, served.append)
    for game in (1, 2, 1, 3):
        backlog.add(game)
    await asyncio.sleep(0)
    served.append("a press")
    await tasks.stop(5)
    assert served == ["a press", 1, 2, 3]


async def test_a_game_that_fails_holds_up_no_other(monkeypatch):
    tasks, served, logged = Tasks(), [], []
    monkeypatch.setattr(
        logging.getLogger("castillo_bot.host.tasks"), "error", lambda *_, exc_info: logged.append(exc_info)
    )
    backlog = Backlog(tasks, lambda game: served.append(6 // game))
    for game in (1, 0, 2):
        backlog.add(game)
    await tasks.stop(5)
    assert (served, [type(error) for error in logged]) == ([6, 3], [ZeroDivisionError])
