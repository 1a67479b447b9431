"""A person's own data: a copy of it, and erasing it."""

import asyncio
import io
import json
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from castillo_bot.coach.reviews import stored_review
from castillo_bot.daily import limits as daily_limits
from castillo_bot.delivery.places.stored import channel_of
from castillo_bot.engine.records import write_record
from castillo_bot.host import lobby, presence
from castillo_bot.host.host import Host
from castillo_bot.host.session import Session, restore
from castillo_bot.host.table import Seat, Status
from castillo_bot.refusals import Refusal
from castillo_bot.standings.figures import parse_figures
from castillo_bot.store import (
    coaching,
    dailies,
    games,
    marks,
    moderation,
    players,
    reminders,
    seasons,
    tournaments,
    turnout,
    wishes,
    zones,
)
from castillo_bot.store.database import Row
from castillo_bot.store.marks import Hasher
from castillo_bot.store.moderation import Deed
from castillo_bot.tournaments.register import remember_removals

# Discord takes files of up to 10 MiB.
_PART_BYTES = 8 << 20
_EXPORTED_NAMES = {"hand_sent": "by_dm", "timeouts": "missed"}


async def export(host: Host, user: int) -> list[tuple[str, bytes]]:
    """Named files: one JSON, or that and its records in as many zips as Discord needs. Rivals go unnamed."""
    database = host.database
    summary: dict[str, Any] = {
        "user": str(user),
        "ratings": [_with_text_ids(rating._asdict()) for rating in await players.ratings_of(database, user)],
        "figures": {
            str(guild): json.loads(figures) if parse_figures(figures) else "damaged"
            for guild, figures in (await players.figures_by_guild(database, user)).items()
        },
        "tips_seen": sorted(await players.tips_seen(database, user)),
        "preferences": _with_exported_names((await players.preferences(database, user))._asdict()),
        "zone": (await zones.of_person(database, user)).name,
        "streak_reminder": await reminders.is_on(database, user),
        "up_for_a_game": _named(await wishes.of_user(database, user), "guild channel by_days until"),
        "played_in": _named(await turnout.of_user(database, user), "guild first_at last_at"),
        "month_points": _named(await seasons.points_of(database, user), "id guild mode day points"),
        "months_led": _named(await seasons.months_led_by(database, user), "guild mode month points"),
        "tournaments": _named(await tournaments.entered_by(database, user), "id guild channel name language"),
        "trophies": _named(await tournaments.trophies_of(database, user), "guild mode won_at league"),
        "daily": [
            _with_text_ids({"day": str(day), "id": game, "margin": margin, "par": par})
            for day, game, margin, par in await dailies.tries_of(database, user)
        ],
        "daily_listings": _named(await dailies.listings_of(database, user), "guild day name"),
        "daily_excused": sorted(map(str, await dailies.excuses_of(database, user))),
        "studies": await coaching.studies_of(database, user),
        "moderation": [_deed(deed, user) for deed in await moderation.concerning(database, user)],
        "games": [],
    }
    archive = _Archive()
    for game in await games.of_user(database, user):
        stored = await games.load(database, game)
        if stored is None:
            continue
        try:
            session = await asyncio.to_thread(restore, stored)
        except Exception:
            summary["games"].append({"id": str(game), "status": "damaged"})
            continue
        secret = await daily_limits.is_secret(database, session.table, host.clock.wall())
        entry = await asyncio.to_thread(_describe, session, user, None if secret else archive)
        if review := await stored_review(database, user, game):
            entry["review"] = asdict(review)
        summary["games"].append(entry)
    text = await asyncio.to_thread(json.dumps, summary, ensure_ascii=False, indent=1)
    return [("castillo-data.json", text.encode()), *archive.finish()]


async def erase(host: Host, user: int) -> None:
    """Other people's games stay whole, with this seat anonymous. Safe to repeat if it is cut short."""
    wall = host.clock.wall()
    hasher = await marks.hasher(host.database)
    # First, so that no tournament seats them again and no lobby calls them.
    async with host.database.transaction() as queries:
        await remember_removals(queries, user, wall)
        await tournaments.erase(queries, user)
        await wishes.erase(queries, user)
    for game in await games.of_user(host.database, user):
        with suppress(Refusal):
            await daily_limits.remember_try(host.database, (await host.tables.current(game)).table, user, wall)
            session = await host.change(game, lambda draft, now: _anonymise(draft, user, hasher, now))
            # It had no other person, and its channel may be their own DM.
            if session.table.terms.solo:
                await host.tables.delete(game)
    async with host.database.transaction() as queries:
        # Only damaged games still name them, and those cannot be edited.
        for game in await games.damaged_of_user(queries, user):
            await games.delete(queries, game)
        await players.erase(queries, user)
        await seasons.erase(queries, user)
        await coaching.erase(queries, user)
        await dailies.erase(queries, user)
        await turnout.erase(queries, user)
        await moderation.erase(queries, user)
    await host.database.scrub()


def _anonymise(draft: Session, user: int, hasher: Hasher, now: float) -> None:
    table = draft.table
    is_capped = table.open and table.rated and table.terms.capped
    lobby.uninvite(table, user)
    if (number := table.seat_of(user)) is None:
        return
    if not table.started:
        if table.status is Status.LOBBY:
            lobby.leave(table, user)
        table.seats = tuple(seat for seat in table.seats if seat.user != user)
    else:
        if table.open and table.seats[number].present:
            presence.leave(table, number, now)
        old = table.seats[number]
        blank = Seat(
            left=old.left,
            skill_before=old.skill_before,
            skill_after=old.skill_after,
            attendance=old.attendance,
            alias=hasher.alias(table.terms.pool, user) if is_capped else "",
        )
        table.seats = (*table.seats[:number], blank, *table.seats[number + 1 :])
    if table.opener == user:
        table.opener = None


def _describe(session: Session, user: int, archive: "_Archive | None") -> dict[str, Any]:
    """Its record goes into the archive, if one is given."""
    table = session.table
    number = table.seat_of(user)
    entry: dict[str, Any] = {
        "id": table.id,
        "guild": table.terms.pool,
        "channel": channel_of(session) or table.spot,
        "status": table.status,
        "mode": table.setup.mode,
        "ended_at": table.ended_at,
        "seat": number,
    }
    if number is not None:
        seat = asdict(table.seats[number])
        del seat["plan"]
        entry["you"] = _with_text_ids(_with_exported_names(seat))
        if table.result:
            entry["result"] = asdict(table.result.seats[number]) | {"uncounted": table.result.uncounted}
    if table.started and archive:
        names = [seat.name if seat.user == user else f"#{each + 1}" for each, seat in enumerate(table.seats)]
        entry["record"] = f"{table.id}.json"
        archive.add(f"{table.id}.json", write_record(session.game, names, session.notes))
    return _with_text_ids(entry)


def _deed(deed: Deed, user: int) -> dict[str, Any]:
    """It does not name the other person."""
    return {
        "guild": str(deed.guild),
        "action": deed.action,
        "done_at": deed.done_at,
        "until": deed.until or None,
        "by_you": deed.moderator == user,
        "to_you": deed.user == user,
    }


def _named(rows: Iterable[Row], names: str) -> list[dict[str, Any]]:
    return [_with_text_ids(dict(zip(names.split(), row, strict=True))) for row in rows]


def _with_exported_names(values: dict[str, Any]) -> dict[str, Any]:
    return {_EXPORTED_NAMES.get(key, key): value for key, value in values.items()}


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
