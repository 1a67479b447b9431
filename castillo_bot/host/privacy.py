"""A person's own data: a copy of it, and erasing it."""

import asyncio
import io
import json
import zipfile
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from castillo_bot.engine.records import write_record
from castillo_bot.store import games, players

from . import lobby, presence
from .host import Host
from .refusals import Refusal
from .session import Session, restore
from .table import Place, Seat, Status

# Discord takes files of up to 10 MiB.
_PART_BYTES = 8 << 20


async def export(host: Host, user: int) -> list[tuple[str, bytes]]:
    """Named files: one JSON, or that and its records in as many zips as Discord needs. Rivals go unnamed."""
    database = host.database
    summary: dict[str, Any] = {
        "user": str(user),
        "ratings": [_with_text_ids(rating._asdict()) for rating in await players.ratings_of(database, user)],
        "figures": {
            str(guild): json.loads(figures)
            for guild, figures in (await players.figures_by_guild(database, user)).items()
        },
        "tips_seen": sorted(await players.tips_seen(database, user)),
        "games": [],
    }
    archive = _Archive()
    for game in await games.of_user(database, user):
        stored = await games.load(database, game)
        if stored is not None:
            summary["games"].append(await asyncio.to_thread(_describe, stored, user, archive))
    text = await asyncio.to_thread(json.dumps, summary, ensure_ascii=False, indent=1)
    return [("castillo-data.json", text.encode()), *archive.finish()]


async def erase(host: Host, user: int) -> None:
    """Other people's games stay whole, with this seat anonymous. Safe to repeat if it is cut short."""
    for game in await games.of_user(host.database, user):
        with suppress(Refusal):
            await host.change(game, lambda draft, now: _anonymise(draft, user, now))
    async with host.database.transaction() as queries:
        # Only damaged games still name them, and those cannot be edited.
        for game in await games.damaged_of_user(queries, user):
            await games.delete(queries, game)
        await players.erase(queries, user)
    await host.database.scrub()


def _anonymise(draft: Session, user: int, now: float) -> None:
    table = draft.table
    if (number := table.seat_of(user)) is None:
        return
    if not table.started:
        if table.status is Status.LOBBY:
            lobby.leave(table, user, now)
        table.seats = tuple(seat for seat in table.seats if seat.user != user)
    else:
        if table.open and table.seats[number].present:
            presence.leave(table, number, now)
        old = table.seats[number]
        blank = Seat(left=old.left, skill_before=old.skill_before, skill_after=old.skill_after)
        table.seats = (*table.seats[:number], blank, *table.seats[number + 1 :])
    if table.opener == user:
        table.opener = None
    table.spots = tuple(
        replace(spot, place=Place.LITTER, owner=spot.message) if spot.owner == user else spot for spot in table.spots
    )


def _describe(stored: games.StoredGame, user: int, archive: "_Archive") -> dict[str, Any]:
    try:
        session = restore(stored)
    except Exception:
        return {"id": str(stored.id), "status": "damaged"}
    table = session.table
    number = table.seat_of(user)
    entry = {"id": table.id, "guild": table.guild, "channel": table.channel, "status": table.status}
    entry |= {"mode": table.setup.mode, "ended_at": table.ended_at, "seat": number}
    if number is not None:
        entry["you"] = _with_text_ids({k: v for k, v in asdict(table.seats[number]).items() if k != "plan"})
    # A running game's record would give its cards away.
    if table.started and not table.open:
        names = [seat.name if seat.user == user else f"#{each + 1}" for each, seat in enumerate(table.seats)]
        entry["record"] = f"{table.id}.json"
        archive.add(f"{table.id}.json", write_record(session.game, names))
    return _with_text_ids(entry)


def _with_text_ids(values: dict[str, Any]) -> dict[str, Any]:
    """Many JSON readers would round an id of 19 digits."""
    return {key: str(value) if key in ("id", "user", "guild", "channel") else value for key, value in values.items()}


class _Archive:
    def __init__(self) -> None:
        self._parts: list[tuple[io.BytesIO, zipfile.ZipFile]] = []

    def add(self, name: str, data: bytes) -> None:
        if not self._parts or self._parts[-1][0].tell() > _PART_BYTES:
            buffer = io.BytesIO()
            self._parts.append((buffer, zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED)))
        self._parts[-1][1].writestr(name, data)

    def finish(self) -> list[tuple[str, bytes]]:
        for _, part in self._parts:
            part.close()
        return [(f"castillo-games-{n}.zip", buffer.getvalue()) for n, (buffer, _) in enumerate(self._parts, 1)]
