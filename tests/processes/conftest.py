import pytest

from castillo_bot.sandbox import Sandbox


@pytest.fixture
async def discord():
    async with Sandbox(keep_pictures=False) as sandbox:
        yield sandbox
    assert sandbox.faults == []
