"""A screen as the JSON of a Discord message."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import orjson

from castillo_bot.screens.screen import Button, Choice, Link, Menu, Row, Screen

Json = dict[str, Any]
EPHEMERAL, _SILENT = 1 << 6, 1 << 12
_ROW, _BUTTON, _SELECT, _LINK_STYLE = 1, 2, 3, 5


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str = ""


class Payload(NamedTuple):
    json: Json
    uploads: tuple[Upload, ...] = ()

    def private(self) -> "Payload":
        return Payload(self.json | {"flags": EPHEMERAL}, self.uploads)

    def silent(self) -> "Payload":
        """It notifies no one."""
        return Payload(self.json | {"flags": _SILENT, "allowed_mentions": {"parse": []}}, self.uploads)

    @property
    def is_private(self) -> bool:
        return bool(self.json.get("flags", 0) & EPHEMERAL)

    def as_edit(self) -> "Payload":
        return Payload({key: value for key, value in self.json.items() if key != "flags"}, self.uploads)


def payload_of(screen: Screen, png: bytes | None = None, *, keep: Iterable[int] = ()) -> Payload:
    """Every part is given, since an edit keeps those that it leaves out.

    `png` is the art, if it is to be uploaded, and `keep` the ids of the attachments that are to stay.
    """
    uploads = [Upload(*file) for file in screen.files]
    if screen.art and png:
        uploads.append(Upload(screen.art.name, png, screen.art.alt))
    new = [
        {"id": number, "filename": upload.name} | ({"description": upload.alt} if upload.alt else {})
        for number, upload in enumerate(uploads)
    ]
    pinged = {"users": screen.pings, "roles": [screen.ping_role] if screen.ping_role else []}
    message: Json = {
        "content": screen.text,
        "components": [_row(row) for row in screen.rows],
        "attachments": [*({"id": str(each)} for each in keep), *new],
        "allowed_mentions": {"parse": []} | {kind: list(map(str, ids)) for kind, ids in pinged.items() if ids},
    }
    return Payload(message, tuple(uploads))


class Digest(NamedTuple):
    """The same in every process, and 0 only for nothing."""

    screen: int = 0
    picture: int = 0


def digest(screen: Screen | None) -> Digest:
    if screen is None:
        return Digest()
    picture = _checksum(screen.art) if screen.art else 0
    return Digest(_checksum((screen._replace(art=None), picture)), picture)


def _checksum(value: object) -> int:
    return zlib.crc32(orjson.dumps(value, default=list)) or 1


def attachment_of(message: Json) -> int:
    return next((int(each["id"]) for each in message.get("attachments") or ()), 0)


def shows(message: Json, payload: Payload) -> bool:
    """Whether Discord's copy has the words and buttons that were sent."""

    def gist(each: Json) -> object:
        controls = [part for row in each.get("components") or () for part in row["components"]]
        return each.get("content"), [(control.get("custom_id"), bool(control.get("disabled"))) for control in controls]

    return gist(message) == gist(payload.json)


def ids_on(message: Json) -> set[str]:
    """The `custom_id`s of Discord's copy of a message."""
    rows = message.get("components") or ()
    return {part["custom_id"] for row in rows for part in row.get("components") or () if "custom_id" in part}


def controls_of(screen: Screen) -> dict[str, bool]:
    """Its `custom_id`s, and whether each is enabled."""
    controls = (each for row in screen.rows for each in row if not isinstance(each, Link))
    return {each.id: isinstance(each, Menu) or each.enabled for each in controls}


@lru_cache(maxsize=512)
def _row(row: Row) -> Json:
    return {"type": _ROW, "components": [_menu(each) if isinstance(each, Menu) else _button(each) for each in row]}


def _menu(menu: Menu) -> Json:
    options = [_option(choice) for choice in menu.choices]
    return {"type": _SELECT, "custom_id": menu.id, "placeholder": menu.placeholder, "options": options}


def _button(control: Button | Link) -> Json:
    if isinstance(control, Link):
        button: Json = {"type": _BUTTON, "style": _LINK_STYLE, "url": control.url}
    else:
        button = {"type": _BUTTON, "style": int(control.style), "custom_id": control.id}
        if not control.enabled:
            button["disabled"] = True
    if control.label:
        button["label"] = control.label
    if control.emoji:
        button["emoji"] = {"name": control.emoji}
    return button


def _option(choice: Choice) -> Json:
    option: Json = {"value": choice.value, "label": choice.label, "default": choice.chosen}
    if choice.emoji:
        option["emoji"] = {"name": choice.emoji}
    if choice.description:
        option["description"] = choice.description
    return option
