import logging

import pytest

pytest.register_assert_rewrite("tests.cogs.club")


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
def logged_errors():
    """discord.py and asyncio only log what goes wrong in a callback, so an error in the log fails the test."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert handler.take() == []
