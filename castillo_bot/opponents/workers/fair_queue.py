"""A queue in which groups take turns, and the tables of a group take turns at their group's turn."""

from collections import deque
from typing import Generic, TypeVar

Item = TypeVar("Item")


class FairQueue(Generic[Item]):
    def __init__(self) -> None:
        # Groups and tables are both in the order of their next turns, and none is empty.
        self._groups: dict[int, dict[int, deque[Item]]] = {}

    def __bool__(self) -> bool:
        return bool(self._groups)

    def add(self, item: Item, *, table: int, group: int) -> None:
        self._groups.setdefault(group, {}).setdefault(table, deque()).append(item)

    def take(self) -> Item:
        group = next(iter(self._groups))
        tables = self._groups.pop(group)
        table = next(iter(tables))
        items = tables.pop(table)
        item = items.popleft()
        if items:
            tables[table] = items
        if tables:
            self._groups[group] = tables
        return item
