import logging
import os

import pytest

from castillo_bot.cli.interpreter import collect_seldom
from castillo_bot.screens.catalogue import mention_commands

pytest.register_assert_rewrite("tests.cogs.club")
# The tests reach nothing but this machine, whatever proxy it has.
os.environ["NO_PROXY"] = os.environ["no_proxy"] = "127.0.0.1,localhost"
# Long files start early, so that no worker is left running one alone at the end.
SLOWEST_FIRST = ("processes", "browser", "trials", "cogs", "club", "tournaments", "sandbox", "cli")


def pytest_collection_modifyitems(items):
    places = {folder: place for place, folder in enumerate(SLOWEST_FIRST)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


def pytest_collection_finish():
    """The modules and the collected tests last for the whole run, so the garbage collector need not go over them."""
    collect_seldom()


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)

    def take(self):
        """The errors so far, as text. A test that provokes one takes it, and so owns up to it."""
        taken, self.records = self.records, []
        return [self.format(record) for record in taken]


@pytest.fixture(autouse=True)
def no_command_id():
    """A bot that was started in this process leaves its own behind."""
    yield
    mention_commands(None)


@pytest.fixture(autouse=True)
def logged_errors():
    """discord.py and asyncio only log what goes wrong in a callback, so an error in the log fails the test."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert handler.take() == []
