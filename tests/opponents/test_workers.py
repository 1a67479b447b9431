import asyncio
import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

from castillo_bot.opponents.workers.pool import Pool
from castillo_bot.opponents.workers.priority import Priority

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals and niceness")
ROOT = Path(__file__).parents[2]
# Stands for a bot: it says which process is its worker, and gives that a long job.
PARENT = """
import os, signal, sys
from functools import partial
from castillo_bot.opponents.workers.priority import Priority
from castillo_bot.opponents.workers.worker import Worker

signal.signal(signal.SIGINT, lambda *_: None)
worker = Worker(Priority.BACKGROUND)
print(worker.run(os.getpid), flush=True)
if input() == "again":
    print(worker.run(os.getpid), flush=True)
else:
    worker.run(partial(exec, "print('busy', flush=True)\\nwhile True: pass"))
"""


@pytest.fixture
def pool():
    pool = Pool(1, Priority.BACKGROUND)
    yield pool
    pool.close()


@pytest.fixture
def parent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PARENT], cwd=ROOT, text=True, process_group=0, **pipes) as process:
        yield process
        process.kill()


def run(pool, function, *args, table=0, group=0):
    return asyncio.create_task(pool.run(partial(function, *args), table=table, group=group))


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110 - another process has no event to wait on
            await asyncio.sleep(0.005)


async def test_a_quiet_server_goes_ahead_of_a_busy_ones_backlog(pool):
    order = []
    for table, group in [(1, 1), (2, 1), (3, 1), (4, 1), (5, 2)]:
        run(pool, int, table, table=table, group=group).add_done_callback(lambda job: order.append(job.result()))
    await until(lambda: len(order) == 5)
    assert order == [1, 2, 5, 3, 4]


async def test_a_job_that_nobody_waits_for_any_more_is_not_run(pool, tmp_path):
    running, waiting = run(pool, int), run(pool, os.mkdir, tmp_path / "made")
    await asyncio.sleep(0)
    running.cancel()
    waiting.cancel()
    assert await run(pool, os.listdir, tmp_path) == []


async def test_a_worker_that_was_killed_while_idle_is_replaced(pool):
    first = await run(pool, os.getpid)
    psutil.Process(first).kill()
    assert await run(pool, os.getpid) not in (first, os.getpid())


async def test_the_job_of_a_killed_worker_is_run_again(pool, tmp_path):
    worker, mark = await run(pool, os.getpid), tmp_path / "begun"
    stuck_the_first_time = f"import os, time\nif not os.path.exists(p := {str(mark)!r}): os.mkdir(p); time.sleep(600)"
    job = run(pool, exec, stuck_the_first_time)
    await until(mark.exists)
    psutil.Process(worker).kill()
    assert await job is None
    assert await run(pool, os.getpid) not in (worker, os.getpid())


async def test_where_no_process_can_start_the_job_is_done_in_this_one(pool, monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    pool.start()
    assert await run(pool, os.getpid) == os.getpid()
    assert "No thinking process stays alive" in caplog.text


async def test_start_readies_the_process_that_the_first_job_uses():
    pool, others = Pool(2, Priority.AWAITED), set(psutil.Process().children())
    pool.start()
    await until(lambda: set(psutil.Process().children()) - others)
    used = {await run(pool, os.getpid) for _ in range(3)}
    assert used == {each.pid for each in set(psutil.Process().children()) - others}
    pool.close()


async def test_closing_ends_the_worker_and_cancels_its_jobs(pool):
    worker = await run(pool, os.getpid)
    jobs = [run(pool, time.sleep, 600), run(pool, int)]
    await asyncio.sleep(0)
    pool.close()
    jobs.append(run(pool, int))
    await asyncio.wait(jobs)
    assert all(job.cancelled() for job in jobs)
    assert not psutil.pid_exists(worker)


@posix_only
async def test_a_background_worker_is_nice_and_has_nothing_of_the_bots(pool, tmp_path):
    with (tmp_path / "castillo.db").open("w") as file:
        os.set_inheritable(file.fileno(), True)
        worker = psutil.Process(await run(pool, os.getpid))
    assert file.name not in [each.path for each in worker.open_files()]
    assert worker.nice() == min(19, os.nice(0) + 10)
    modules = await run(pool, eval, "list(__import__('sys').modules)")
    assert {name.split(".")[1] for name in modules if name.startswith("castillo_bot.")} == {"engine", "opponents"}
    assert not {"asyncio", "discord", "pydantic"} & set(modules)


@posix_only
def test_a_busy_worker_dies_quietly_when_the_bot_is_killed(parent):
    worker = int(parent.stdout.readline())
    print("work", file=parent.stdin, flush=True)
    assert parent.stderr.readline() == "busy\n"
    parent.kill()
    try:
        # The worker shares this pipe, which therefore ends only when it does.
        assert parent.communicate(timeout=20)[1] == ""
    except subprocess.TimeoutExpired:
        os.kill(worker, signal.SIGKILL)
        raise


@posix_only
def test_ctrl_c_does_not_reach_a_worker(parent):
    worker = parent.stdout.readline()
    os.killpg(parent.pid, signal.SIGINT)
    assert parent.communicate("again\n", timeout=20) == (worker, "")
