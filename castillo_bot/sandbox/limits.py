"""Discord's limits on a classic message."""

from collections.abc import Iterator

import emoji

from .wire import BUTTON, LINK_STYLE, ROW, SELECT, Json

ATTACHED = "attachment://"


def breaches(content: str, embeds: list[Json], rows: list[Json], filenames: list[str]) -> Iterator[str]:
    if not (content.strip() or embeds or rows or filenames):
        yield "an empty message"
    yield from length("content", content, 0, 2000)
    if len(embeds) > 10 or len(filenames) > 10:
        yield "more than 10 embeds or attachments"
    yield from _embed_breaches(embeds, filenames)
    yield from _row_breaches(rows)


def length(what: str, text: str | None, least: int, most: int) -> Iterator[str]:
    if not least <= len(text or "") <= most:
        yield f"{what} has {len(text or '')} characters, not {least} to {most}"


def _embed_breaches(embeds: list[Json], filenames: list[str]) -> Iterator[str]:
    total = 0
    for embed in embeds:
        fields = embed.get("fields") or []
        texts = [
            ("an embed's title", embed.get("title"), 0, 256),
            ("an embed's description", embed.get("description"), 0, 4096),
            ("an embed's footer", (embed.get("footer") or {}).get("text"), 0, 2048),
            ("an embed's author", (embed.get("author") or {}).get("name"), 0, 256),
            *(("a field's name", f["name"].strip(), 1, 256) for f in fields),
            *(("a field's value", f["value"].strip(), 1, 1024) for f in fields),
        ]
        for what, text, least, most in texts:
            total += len(text or "")
            yield from length(what, text, least, most)
        if len(fields) > 25:
            yield "an embed has more than 25 fields"
        for picture in ("image", "thumbnail"):
            url = (embed.get(picture) or {}).get("url", "")
            if url.startswith(ATTACHED) and url.removeprefix(ATTACHED) not in filenames:
                yield f"an embed shows {url}, which the message does not have"
    if total > 6000:
        yield f"the embeds have {total} characters in all, more than 6000"


def _row_breaches(rows: list[Json]) -> Iterator[str]:
    if len(rows) > 5 or any(row["type"] != ROW for row in rows):
        yield "more than 5 rows, or a top-level component that is no row"
    ids = []
    for row in rows:
        parts = row["components"]
        if not 1 <= len(parts) <= 5:
            yield "a row without 1 to 5 components"
        for part in parts:
            if "custom_id" in part:
                ids.append(part["custom_id"])
            if part["type"] == BUTTON:
                yield from _button_breaches(part)
            elif part["type"] == SELECT and len(parts) == 1:
                yield from _select_breaches(part)
            else:
                yield "a row holds something other than buttons or one string select"
    if len(ids) != len(set(ids)):
        yield "two components share a custom_id"


def _button_breaches(button: Json) -> Iterator[str]:
    yield from length("a button's label", button.get("label"), 0, 80)
    yield from _emoji_breaches(button)
    if not ((button.get("label") or "").strip() or button.get("emoji")):
        yield "a button has neither label nor emoji"
    if button["style"] == LINK_STYLE:
        yield from length("a link button's url", button.get("url"), 1, 512)
        if "custom_id" in button or not button.get("url", "").startswith(("http://", "https://", "discord://")):
            yield "a link button needs an http, https or discord url and no custom_id"
    else:
        yield from length("a custom_id", button.get("custom_id"), 1, 100)


def _select_breaches(select: Json) -> Iterator[str]:
    options = select.get("options") or []
    yield from length("a custom_id", select.get("custom_id"), 1, 100)
    yield from length("a select's placeholder", select.get("placeholder"), 0, 150)
    if not 1 <= len(options) <= 25:
        yield f"a select has {len(options)} options, not 1 to 25"
    if not 0 <= select.get("min_values", 1) <= select.get("max_values", 1) <= len(options):
        yield "a select's min_values and max_values do not fit its options"
    if sum(bool(option.get("default")) for option in options) > select.get("max_values", 1):
        yield "a select has more defaults than max_values"
    if len({option["value"] for option in options}) != len(options):
        yield "two options share a value"
    for option in options:
        yield from length("an option's label", option["label"], 1, 100)
        yield from length("an option's value", option["value"], 1, 100)
        yield from length("an option's description", option.get("description"), 0, 100)
        yield from _emoji_breaches(option)


def _emoji_breaches(part: Json) -> Iterator[str]:
    face = part.get("emoji")
    if face and not face.get("id") and not emoji.is_emoji(face["name"]):
        yield f"invalid emoji {face['name']!r}"
