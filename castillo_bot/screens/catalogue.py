"""All that players read. A language is one file in `locales/`, and what it lacks is said in Spanish."""

import logging
import re
from collections.abc import Generator, Sequence
from functools import cache, lru_cache, partial
from importlib.resources import files
from typing import Any, ClassVar

from babel import Locale
from babel.lists import format_list
from fluent.runtime import AbstractResourceLoader, FluentBundle, FluentLocalization, FluentResource
from fluent.syntax import ast as ftl

log = logging.getLogger(__name__)
BASE_LANGUAGE = "es"
LOCALES = files(__package__) / "locales"
LANGUAGES = tuple(sorted(file.name.removesuffix(".ftl") for file in LOCALES.iterdir() if file.name.endswith(".ftl")))
# In Spanish, "y" becomes "e" before such a word.
_SOUNDS_LIKE_Y = re.compile(r"\**h?[ií](?![aeou])", re.IGNORECASE)
_COMMAND = re.compile(r"`/castillo (\w+)`")


def language_of(locale: str, otherwise: str = BASE_LANGUAGE) -> str:
    """The catalogue for a client's locale, such as `en-GB`."""
    return next((code for code in (locale, locale.partition("-")[0]) if code in LANGUAGES), otherwise)


def source_of(language: str) -> str:
    file = LOCALES / f"{language}.ftl"
    return file.read_text(encoding="utf-8") if file.is_file() else ""


@cache
def _messages(language: str) -> list[ftl.Message]:
    """`FluentLocalization` formats no attributes, so each is a message too, named `id.attribute`."""
    own = [entry for entry in FluentResource(source_of(language)).body if isinstance(entry, ftl.Message)]
    named = ((f"{message.id.name}.{each.id.name}", each.value) for message in own for each in message.attributes)
    return own + [ftl.Message(ftl.Identifier(key), value) for key, value in named]


class _Files(AbstractResourceLoader):
    def resources(self, locale: str, resource_ids: list[str]) -> Generator[list[ftl.Resource], None, None]:
        yield [ftl.Resource([*_messages(locale)])]


class _LoggingBundle(FluentBundle):
    def format_pattern(self, pattern: Any, args: dict[str, Any] | None = None) -> tuple[Any, list[Exception]]:
        text, errors = super().format_pattern(pattern, args)
        if errors:
            log.error("A message in %s is faulty: %s", self.locales[0], errors)
        return text, errors


class Texts:
    """In a message, `BOARD("id")` is the label of one of the board's buttons, which are in the table's language."""

    command_id: ClassVar[int | None] = None

    def __init__(self, language: str, board: "Texts | None" = None) -> None:
        self.language = language
        chain = list(dict.fromkeys([language, language.partition("-")[0], BASE_LANGUAGE]))
        functions: dict[str, Any] = {"BOARD": lambda key: (board or self)(key)}
        self._fluent = FluentLocalization(chain, [], _Files(), bundle_class=_LoggingBundle, functions=functions)
        self._ids = {message.id.name for each in chain for message in _messages(each)}
        self._format = lru_cache(maxsize=4096)(self._format_anew)
        self._list = lru_cache(maxsize=4096)(partial(format_list, locale=Locale.parse(language, sep="-")))

    def __call__(self, key: str, /, **values: str | int) -> str:
        """`key` is a message's id, or `id.attribute`. Values that are users' text must come escaped."""
        return self._format(key, self.command_id, **values)

    def has(self, message_id: str) -> bool:
        return message_id in self._ids

    def listed(self, items: Sequence[str]) -> str:
        text = self._list(tuple(items))
        if len(items) > 1 and self.language.startswith(BASE_LANGUAGE) and _SOUNDS_LIKE_Y.match(items[-1]):
            return f"{text.removesuffix(f' y {items[-1]}')} e {items[-1]}"
        return text

    def _format_anew(self, key: str, command_id: int | None, /, **values: str | int) -> str:
        text = str(self._fluent.format_value(key, values))
        if text == key:
            log.error("No catalogue has the message %s", key)
        return _COMMAND.sub(partial(self._mention, command_id), text)

    def _mention(self, command_id: int | None, typed: re.Match[str]) -> str:
        """A mention shows the base name to everyone, so a reader who types another name is given that, as text."""
        name = typed[1]
        if not self.has(f"command-{name}"):
            return typed[0]
        # The base name comes also in a text that this language lacks.
        own_name = self(f"command-{name}")
        if command_id and own_name == name:
            return f"</castillo {name}:{command_id}>"
        return f"`/castillo {own_name}`"


def mention_commands(command_id: int | None) -> None:
    """From now on, a command that a text names by its base name can be pressed. `command_id` is that of /castillo."""
    Texts.command_id = command_id


def texts(language: str, table_language: str | None = None) -> Texts:
    """A stored game may name a language that has since been taken away."""
    return _texts(language_of(language), language_of(table_language or language))


@cache
def _texts(language: str, table_language: str) -> Texts:
    return Texts(language, None if table_language == language else texts(table_language))
