from contextlib import AsyncExitStack

import pytest

from castillo_bot.store.connect import open_database
from tests.postgres import KINDS, new_setting


@pytest.fixture(params=KINDS)
def kind(request):
    return request.param


@pytest.fixture
async def setting(kind, tmp_path):
    return await new_setting(kind, tmp_path)


@pytest.fixture
async def connect():
    """Opens a database as another process would, and closes it after the test."""
    async with AsyncExitStack() as stack:

        async def opened(setting):
            database = await open_database(str(setting))
            stack.push_async_callback(database.close)
            return database

        yield opened


@pytest.fixture
async def database(connect, setting):
    return await connect(setting)
