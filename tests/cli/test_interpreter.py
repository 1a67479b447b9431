import subprocess
import sys

# In a process of its own, since it changes the whole interpreter's collector.
SCRIPT = """
import asyncio, weakref
from castillo_bot.cli import interpreter

class Knot:
    def __init__(self):
        self.itself = self

async def beats():
    for _ in range(20):
        await asyncio.sleep(0)

async def main():
    interpreter._YOUNG_SECONDS, interpreter._FULL_EVERY = 0, 3
    collector = asyncio.create_task(interpreter.keep_pauses_short())
    knots = await asyncio.sleep(0) or [Knot()]
    old = weakref.ref(knots[0])
    await beats()
    young = weakref.ref(Knot())
    knots.clear()
    await beats()
    print(young() is None, old() is None)
    grown = [object() for _ in range(200_000)]
    await beats()
    print(old() is None)

asyncio.run(main())
"""


def test_young_cycles_go_at_once_and_old_ones_when_memory_has_grown():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).split() == ["True", "False", "True"]
