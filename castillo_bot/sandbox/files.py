"""Attachments, and their download."""

import mimetypes
import re
import secrets
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from aiohttp import web

from .wire import Json, Snowflakes

_PICTURES = {"image/png", "image/jpeg", "image/gif", "image/webp"}


@dataclass(frozen=True)
class Attachment:
    id: int
    filename: str
    description: str | None
    size: int
    url: str
    data: bytes = field(repr=False)

    @property
    def content_type(self) -> str:
        return mimetypes.guess_type(self.filename)[0] or "application/octet-stream"

    @property
    def is_picture(self) -> bool:
        return self.content_type in _PICTURES

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "filename": self.filename,
            "description": self.description,
            "content_type": self.content_type,
            "size": self.size,
            "url": self.url,
            "proxy_url": self.url,
        }


class Files:
    """A file can be downloaded for as long as a message or an interaction holds it."""

    def __init__(self, ids: Snowflakes, keep_pictures: bool) -> None:
        self.base_url = ""
        self._ids, self._keep_pictures = ids, keep_pictures
        self._held: WeakValueDictionary[str, Attachment] = WeakValueDictionary()

    def add(self, filename: str, data: bytes, description: str | None = None) -> Attachment:
        # Discord rewrites names like this too, which breaks an attachment:// link that has other characters.
        filename = re.sub(r"[^A-Za-z0-9_.-]", "", filename.replace(" ", "_")).lstrip(".") or "unknown"
        kept = data if self._keep_pictures or mimetypes.guess_type(filename)[0] not in _PICTURES else b""
        key = secrets.token_hex(8)
        url = f"{self.base_url}/attachments/{key}/{filename}"
        attachment = self._held[key] = Attachment(self._ids.next(), filename, description, len(data), url, kept)
        return attachment

    async def download(self, request: web.Request) -> web.Response:
        attachment = self._held.get(request.match_info["key"])
        if attachment is None:
            raise web.HTTPNotFound(text="This attachment is no longer available.")
        shown = "inline" if attachment.is_picture else "attachment"
        headers = {"Content-Disposition": f'{shown}; filename="{attachment.filename}"', "Cache-Control": "max-age=3600"}
        return web.Response(body=attachment.data, content_type=attachment.content_type, headers=headers)
