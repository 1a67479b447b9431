"""A screen as the JSON of a Discord message."""

from functools import lru_cache
from typing import Any, NamedTuple

from castillo_bot.screens.screen import Button, Choice, Link, Menu, Row, Screen

Json = dict[str, Any]
EPHEMERAL = 1 << 6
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


def payload_of(screen: Screen, png: bytes | None = None, *, keep_attachments: bool = False) -> Payload:
    """Every part is given, since an edit keeps those that it leaves out. `png` is the art, if it is to be uploaded."""
    message: Json = {
        "content": screen.text,
        "embeds": [_embed(screen)] if screen.title or screen.body else [],
        "components": [_row(row) for row in screen.rows],
        "allowed_mentions": {"parse": [], "users": [str(screen.ping)]} if screen.ping else {"parse": []},
    }
    uploads = [Upload(*file) for file in screen.files]
    if screen.art and png:
        uploads.append(Upload(screen.art.name, png, screen.art.alt))
    if uploads or not keep_attachments:
        message["attachments"] = [
            {"id": number, "filename": upload.name} | ({"description": upload.alt} if upload.alt else {})
            for number, upload in enumerate(uploads)
        ]
    return Payload(message, tuple(uploads))


def controls_of(screen: Screen) -> dict[str, bool]:
    """Its `custom_id`s, and whether each is enabled."""
    controls = (each for row in screen.rows for each in row if not isinstance(each, Link))
    return {each.id: isinstance(each, Menu) or each.enabled for each in controls}


def _embed(screen: Screen) -> Json:
    embed: Json = {"title": screen.title, "description": screen.body, "color": screen.colour}
    if art := screen.art:
        embed["thumbnail" if art.thumbnail else "image"] = {"url": f"attachment://{art.name}"}
    return embed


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
