import json

from castillo_bot.delivery.games import column
from castillo_bot.delivery.keys import BOARD, Kind
from castillo_bot.delivery.writing.address import Token
from castillo_bot.host.session import restore
from castillo_bot.store import games
from castillo_bot.store.connect import open_database
from tests.store.released import copied_into


async def test_every_message_token_and_permission_moves_to_the_delivery_column(setting, tmp_path):
    async with copied_into(setting, "0.1.0", tmp_path) as old:
        rows = await old.fetch("SELECT id, version, state FROM games WHERE stage = 'open' AND log <> '' ORDER BY id")
        (game, version, text), (damaged, _, _) = rows[0], rows[-1]
        state = json.loads(text)
        first, second = (seat["user"] for seat in state["seats"][:2])
        state["seats"][1]["dms"], state["missing_permissions"] = "told_closed", ["attach_files"]
        state["spots"] = [
            {"place": place, "owner": owner, "channel": 5, "message": message}
            | {
                "token": "t" * (message % 2),
                "token_time": 2.5,
                "followup": place == "panel",
                "private": place == "panel",
            }
            for message, (place, owner) in enumerate(
                [("board", 0), ("dm", first), ("panel", second), ("nudge", first), ("old_board", 15), ("litter", 16)],
                11,
            )
        ]
        await old.execute("UPDATE games SET state = ? WHERE id = ?", json.dumps(state), game)
        await old.execute("UPDATE games SET state = '{' WHERE id = ?", damaged)
    database = await open_database(setting)
    try:
        stored, untouched = await games.load(database, game), await games.load(database, damaged)
    finally:
        await database.close()

    found = column.parse(game, stored.tracking.delivery)
    # A later migration has its board and hands deleted, to be posted again without their embeds.
    assert {key: (address.message, address.previous) for key, address in found.items()} == {
        BOARD: (0, 11),
        (Kind.DM, 0): (0, 12),
        (Kind.PANEL, 1): (0, 13),
        (Kind.REMINDER, 0): (14, 0),
        (Kind.DM, 1): (0, 0),
    } | {(Kind.LEFTOVER, message): (message, 0) for message in (11, 12, 13, 15, 16)}
    board, panel = found[Kind.LEFTOVER, 11], found[Kind.LEFTOVER, 13]
    assert (board.tokens, found[BOARD].obstacles) == ((Token("t", 2.5),), ("attach_files",))
    assert (panel.tokens, panel.private) == ((Token("t", 2.5, followup=True),), True)
    assert (found[Kind.DM, 1].obstacles, found[Kind.DM, 1].told) == (("dms_closed",), True)
    assert not any(word in stored.state for word in ("spots", "token", "permissions", "dms"))
    session = restore(stored)
    assert (session.version, session.drawn, session.watch.running) == (version, False, False)
    assert session.watch.reading >= session.table.since
    assert untouched.state == "{"
