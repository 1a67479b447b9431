import gc

import pytest

from castillo_bot.sandbox import Answer, NotOffered, Permission, interactions
from castillo_bot.sandbox.wire import EPHEMERAL, moment_of
from tests.sandbox.conftest import row

ORIGINAL = "/messages/@original"


@pytest.fixture
async def board(bare, channel):
    await bare.log_in()
    return await bare.board(channel)


async def test_there_is_one_answer_and_a_second_is_a_fault(box, bare, ana, board):
    _, event = await bare.take(box.press(ana, board, "a"))
    assert [await bare.answer(event, 6), await bare.answer(event, 6)] == [204, (400, 40060)]
    assert "twice" in box.faults[0]


async def test_answering_an_event_that_came_twice_is_no_fault(box, bare, ana, board):
    _, first = await bare.take(box.press(ana, board, "a", copies=2, at=1_700_000_000.123))
    second = (await bare.event())["d"]
    assert first == second
    assert moment_of(int(first["id"])) == 1_700_000_000.123
    assert [await bare.answer(first, 6), await bare.answer(second, 6)] == [204, (400, 40060)]
    assert box.faults == []


async def test_a_late_answer_is_refused_and_its_token_is_unknown(box, bare, ana, board):
    box.interactions.answer_seconds = 0.01
    task, event = await bare.take(box.press(ana, board, "a"))
    assert (await task).answer is None
    assert await bare.answer(event, 7, content="tarde") == (404, 10062)
    assert await bare.webhook("POST", event, content="tarde") == (404, 10015)
    assert (box.ledger.unanswered, board.content) == (1, "")


async def test_a_token_edits_and_deletes_until_it_expires(box, bare, ana, board, channel):
    task, event = await bare.take(box.press(ana, board, "a"))
    await bare.answer(event, 4, content="uno", flags=EPHEMERAL)
    reply = (await task).private_reply
    assert await bare.edit(reply) == (404, 10008)
    assert await bare.webhook("PATCH", event, ORIGINAL, content="dos") == 200
    assert await bare.webhook("PATCH", event, f"/messages/{board.id}", content="dos") == (404, 10008)
    assert reply.content == "dos"
    assert await bare.webhook("DELETE", event, ORIGINAL) == 204
    assert await bare.webhook("PATCH", event, ORIGINAL, content="tres") == (404, 10008)
    box.expire_tokens()
    assert await bare.webhook("POST", event, content="cuatro") == (401, 50027)
    assert channel.seen_by(ana) == [board]


async def test_a_token_lasts_fifteen_minutes(box, bare, ana, board):
    task, event = await bare.take(box.press(ana, board, "a"))
    await bare.answer(event, 6)
    act = await task
    act.sent -= 14 * 60
    assert await bare.webhook("PATCH", event, ORIGINAL, content="sí") == 200
    act.sent -= 61
    assert await bare.webhook("PATCH", event, ORIGINAL, content="no") == (401, 50027)


async def test_the_first_follow_up_fills_a_deferred_reply_and_cannot_make_it_private(box, bare, ana, board):
    task, event = await bare.take(box.press(ana, board, "a"))
    await bare.answer(event, 5)
    act = await task
    assert (act.answer, act.message.loading) == (Answer.DEFERRED_REPLY, True)
    await bare.webhook("POST", event, content="secreto", flags=EPHEMERAL)
    assert (act.message.content, act.message.only_for, act.followups) == ("secreto", None, ())


async def test_a_press_that_the_message_no_longer_offers_fails_in_the_client(box, bare, ana, board):
    stale = board.snapshot()
    await bare.edit(board, components=row("b", disabled=True))
    assert not (await box.press(ana, stale, "a")).delivered
    assert not (await box.press(ana, board, "b")).delivered
    with pytest.raises(NotOffered):
        await box.press(ana, board, "a")

    _, event = await bare.take(box.press(ana, stale, "a", force=True))
    assert event["message"]["components"] == row("a")
    await bare.answer(event, 7, content="al día")
    assert board.content == "al día"
    _, event = await bare.take(box.forge(ana, board, "inventado", ["1"]))
    assert event["data"] == {"custom_id": "inventado", "component_type": 3, "values": ["1"]}
    await bare.answer(event, 6)


async def test_nobody_presses_in_someone_elses_dm(box, bare, ana, board):
    assert not (await box.press(box.add_user("Bea"), await bare.board(ana.dm), "a")).delivered


async def test_an_interaction_carries_the_locale_and_both_sets_of_permissions(box, bare, ana, board, channel):
    ana.locale, ana.permissions = "en-US", Permission.MANAGE_GUILD
    box.deny(channel, Permission.SEND_MESSAGES)
    _, event = await bare.take(box.press(ana, board, "a"))
    assert (event["locale"], int(event["member"]["permissions"])) == ("en-US", Permission.MANAGE_GUILD)
    assert Permission.SEND_MESSAGES not in Permission(int(event["app_permissions"]))
    assert await bare.answer(event, 4, content="una respuesta no necesita permisos") == 204


async def test_old_interactions_are_forgotten(box, bare, ana, board, monkeypatch):
    monkeypatch.setattr(interactions, "_TOKENS_KEPT", 3)
    for _ in range(10):
        task, event = await bare.take(box.press(ana, board, "a"))
        await bare.answer(event, 6)
        await task
    assert sum(isinstance(o, interactions.Interaction) and o.user is ana for o in gc.get_objects()) == 3
