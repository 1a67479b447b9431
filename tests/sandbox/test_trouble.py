import asyncio
from collections import Counter

import pytest

from castillo_bot.sandbox import Call, Mishap
from castillo_bot.sandbox.trouble import Trouble


async def test_a_call_can_fail_before_or_after_it_takes_effect(box, bare, channel):
    box.trouble.fail_next("POST channels", 400, 30046)
    box.trouble.fail_next(f"channels/{channel.id}", 502, after=True)
    assert (await bare.post(channel), len(channel.messages)) == ((400, 30046), 0)
    assert (await bare.post(channel), len(channel.messages)) == ((502, 0), 1)
    assert (await bare.post(channel), len(channel.messages)) == (200, 2)
    assert (box.ledger.calls, box.ledger.limited_calls) == ({"POST channels/*/messages": 3}, 3)
    assert box.faults == []


async def test_a_held_call_lands_after_a_later_one(box, bare, channel):
    board, rule = await bare.board(channel), box.trouble.hold_next("PATCH")
    held = asyncio.create_task(bare.edit(board, content="vieja"))
    await box.until(lambda: rule.hits)
    await bare.edit(board, content="nueva")
    rule.lift()
    assert (await held, board.content) == (200, "vieja")


async def test_a_hook_chooses_calls_by_their_body(box, bare, channel):
    box.trouble.hook = lambda call: Mishap(503) if call.body["content"] == "mal" else None
    assert [await bare.post(channel, content=text) for text in ("mal", "bien")] == [(503, 0), 200]


def test_the_global_limit_spares_interactions(monkeypatch):
    now, trouble = [0.0], Trouble(global_limit=50)
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    post, edit = Call("", "POST channels/*/messages", {}), Call("", "PATCH webhooks/*/*/messages/@original", {})
    assert [trouble.befalls(post) for _ in range(51)] == [None] * 50 + [Mishap(429, retry_after=1, is_global=True)]
    assert trouble.befalls(edit) is None
    now[0] = 1.0
    assert trouble.befalls(post) is None


def test_random_trouble_follows_its_seed_and_its_shares():
    def drawn():
        trouble = Trouble()
        trouble.randomly(7, delay=0.1, fail=0.2, rate_limit=0.3)
        return [trouble.befalls(Call("", "POST channels/*/messages", {})) for _ in range(2000)]

    assert drawn() == drawn()
    shares = {kind: n / 2000 for kind, n in Counter(m and m.status // 100 for m in drawn()).items()}
    assert shares == pytest.approx({0: 0.1, 5: 0.2, 4: 0.3, None: 0.4}, abs=0.03)


async def test_waiting_for_what_never_happens_ends(box):
    with pytest.raises(TimeoutError, match="still not true"):
        await box.until(lambda: False, 0.01)
