"""Schema 2: delivery's state leaves the table's JSON for a column of its own. Like any migration, it never changes."""

import json
from typing import Any

from .database import Queries

_KINDS = {"nudge": "reminder", "litter": "leftover"}


async def move_addresses(queries: Queries) -> None:
    for (game,) in await queries.fetch("SELECT id FROM games WHERE stage IN ('open', 'ending')"):
        ((text,),) = await queries.fetch("SELECT state FROM games WHERE id = ?", game)
        try:
            state = json.loads(text)
            addresses = _take_addresses(state)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            # A damaged game is set aside when it is loaded.
            continue
        # Its clock stands at its last change, and runs again once its messages have been redrawn.
        await queries.execute(
            "UPDATE games SET state = ?, delivery = ?, drawn = 0, watch_reading = updated, watch_set_at = updated "
            "WHERE id = ?",
            *(json.dumps(state, ensure_ascii=False), json.dumps(addresses), game),
        )


def _take_addresses(state: dict[str, Any]) -> list[dict[str, Any]]:
    seats = {seat["user"]: number for number, seat in enumerate(state["seats"])}
    addresses: dict[tuple[str, int], dict[str, Any]] = {}
    for spot in state.pop("spots"):
        kind, owner = _KINDS.get(spot["place"], spot["place"]), spot["owner"]
        address = {"channel": spot["channel"], "message": spot["message"], "private": spot["private"]}
        if spot["token"]:
            address["tokens"] = [{"value": spot["token"], "at": spot["token_time"], "followup": spot["followup"]}]
        addresses[kind, seats[owner] if kind in ("dm", "panel", "reminder") else owner] = address
    addresses.setdefault(("board", 0), {})["obstacles"] = [
        each for each in state.pop("missing_permissions") if each != "embed_links"
    ]
    for number, seat in enumerate(state["seats"]):
        if (dms := seat.pop("dms")) != "open":
            addresses.setdefault(("dm", number), {}).update(obstacles=["dms_closed"], told=dms == "told_closed")
    del state["settled"]
    return [{"kind": kind, "owner": owner, **address} for (kind, owner), address in addresses.items()]
