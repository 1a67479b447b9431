"""The addresses of a game's messages, as kept in its `delivery` column."""

import logging
from collections.abc import Collection
from dataclasses import replace

from pydantic import TypeAdapter

from castillo_bot.delivery.keys import Kind
from castillo_bot.delivery.writing.address import Address, Key
from castillo_bot.host.table import Table

log = logging.getLogger(__name__)
_STORED = TypeAdapter(list[Address])


def dump(addresses: Collection[Address], table: Table) -> str:
    """Without those in the DM of someone who has erased their data, since its channel's id is theirs alone."""
    erased = {(Kind.DM, number) for number, seat in enumerate(table.seats) if seat.erased}
    theirs = {each.channel for each in addresses if each.key in erased and each.channel}
    kept = [each for each in addresses if each.channel not in theirs]
    return _STORED.dump_json(kept, exclude_defaults=True).decode()


def parse(game: int, column: str) -> dict[Key, Address]:
    try:
        addresses = _STORED.validate_json(column or "[]")
    except ValueError:
        log.warning("game=%d the list of its messages is damaged, so they are posted anew", game)
        return {}
    return {each.key: each for each in map(_of_a_known_kind, addresses)}


def _of_a_known_kind(address: Address) -> Address:
    """A message of a kind that games no longer have is cleared away."""
    if address.kind in list(Kind):
        return replace(address, kind=Kind(address.kind))
    return replace(address, kind=Kind.LEFTOVER, owner=address.message)
