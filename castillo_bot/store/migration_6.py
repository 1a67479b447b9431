"""Schema 6: tables get terms and places, and each day's par is kept. Like any migration, it never changes."""

import json
from contextlib import suppress
from typing import Any

from .database import Queries

Json = dict[str, Any]
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_DAY = 86_400
_WAITS_BY_RHYTHM = {
    "rapida": {},
    "tranquila": {"turn": 600, "watched": False},
    "dias": {
        "turn": _DAY,
        "longer_in_words": False,
        "watched": False,
        "lobby": 2 * _DAY,
        "pause": 7 * _DAY,
        "standstill": 7 * _DAY,
        "invitation": _DAY,
    },
}
_DRAWN = ("board", "dm", "panel")
_PLACES = {"home": "channel", "visit": "guest", "private": "private"}
_ARRANGED = {"hints": False, "opener_may_stop": False, "replaceable": False, "rematch": False}


async def _rewrite_games(queries: Queries) -> None:
    """It takes Python, since the two databases share no SQL for JSON."""
    matches = await _tournaments_matches(queries)
    for (game,) in await queries.fetch("SELECT id FROM games ORDER BY 1"):
        for (text,) in await queries.fetch("SELECT state FROM games WHERE id = ?", game):
            try:
                state = json.loads(text)
                state["terms"] = _take_terms(state, matches.get(game))
                place = _take_place(state)
            except _DAMAGE:
                # A damaged game is set aside when it is loaded.
                continue
            sql = "UPDATE games SET state = ?, place = ? WHERE id = ?"
            await queries.execute(sql, _dumped(state), _dumped(place), game)
            await _keep_par(queries, state["terms"])


async def _replace_first_messages(queries: Queries) -> None:
    """The first release's messages have embeds, which no edit now clears. They are deleted, and posted anew."""
    for game, text, place in await queries.fetch("SELECT id, delivery, place FROM games WHERE stage = 'open'"):
        try:
            addresses = json.loads(text)
            # Since then, the store has had a digest of what each message shows.
            old = [each for each in addresses if each["kind"] in _DRAWN and each.get("message") and "shows" not in each]
            if not old or json.loads(place)["kind"] != "channel":
                continue
        except _DAMAGE:
            continue
        for address in old:
            message = address.pop("message")
            addresses.append(address | {"kind": "leftover", "owner": message, "message": message})
            address.update(previous=message, tokens=[])
        await queries.execute("UPDATE games SET delivery = ?, drawn = 0 WHERE id = ?", _dumped(addresses), game)


async def _tournaments_matches(queries: Queries) -> dict[int, Json]:
    """By game, the details of its terms."""
    matches = {}
    for (text,) in await queries.fetch("SELECT state FROM tournaments"):
        with suppress(*_DAMAGE):
            tournament = json.loads(text)
            for played in tournament["rounds"]:
                for match in played:
                    matches[match["game"]] = {
                        "tournament": tournament["id"],
                        "channel": tournament["channel"],
                        "entrants": match["seats"],
                    }
    return matches


def _take_terms(state: Json, match: Json | None) -> Json:
    guild = state["guild"]
    venue = state.get("venue", "home")
    friendly = state["setup"].pop("friendly", False)
    rhythm = state["setup"].pop("rhythm", "rapida")
    role = state.pop("calls_role", None)
    if daily := state.pop("daily", None):
        own = {"seed": daily.pop("seed"), "secret_until": daily["day_ends_at"], "waits": {"timed": False}}
        return {"kind": "daily", "details": daily, "solo": True, "quota": 2} | own | _ARRANGED
    if match:
        own = {"waits": {"pause": None}, "pool": guild, "rated": True, "limits_people": False}
        return {"kind": "tournament", "details": match} | own | _ARRANGED
    return {
        "kind": "lobby",
        "details": {"rhythm": rhythm, "friendly": friendly, "lasting": venue == "home", "called_role": role},
        "waits": _WAITS_BY_RHYTHM[rhythm],
        "misses_to_lose_seat": 3 if rhythm == "dias" else 1,
        "solo": guild == 0 and venue != "visit",
        "pool": guild,
        "rated": guild != 0 and not friendly,
        "quota": 1 if rhythm == "dias" else 0,
    }


def _take_place(state: Json) -> Json:
    venue = state.pop("venue", "home")
    guild = state.pop("guild")
    visited_guild = state.pop("visited_guild", None)
    channel = state.pop("channel")
    state["spot"] = state["id"] if venue == "private" else channel
    for seat in state["seats"]:
        seat["hand_sent"] = seat.pop("by_dm", True)
    return {"kind": _PLACES[venue], "channel": channel, "server": guild or visited_guild}


async def _keep_par(queries: Queries, terms: Json) -> None:
    """So that whoever plays after the upgrade has the same par as those who played before it."""
    day = terms["details"].get("day")
    par = terms["details"].get("par")
    if isinstance(day, str) and isinstance(par, int):
        await queries.execute("INSERT INTO daily_pars VALUES (?, ?) ON CONFLICT DO NOTHING", day, par)


def _dumped(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


STEPS = (
    # `day` is YYYY-MM-DD.
    """CREATE TABLE daily_pars (
        day TEXT PRIMARY KEY,
        par BIGINT NOT NULL
    )""",
    "ALTER TABLE games ADD COLUMN place TEXT NOT NULL DEFAULT ''",
    _rewrite_games,
    _replace_first_messages,
)
