"""All that players read. A language is one file in `locales/`."""

import logging
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from importlib.resources import files

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

log = logging.getLogger(__name__)
BASE_LANGUAGE = "es"
LOCALES = files(__package__) / "locales"
LANGUAGES = tuple(sorted(file.name.removesuffix(".ftl") for file in LOCALES.iterdir() if file.name.endswith(".ftl")))


def language_of(locale: str, otherwise: str = BASE_LANGUAGE) -> str:
    """The catalogue for a client's locale, such as `en-GB`."""
    return next((code for code in (locale, locale.partition("-")[0]) if code in LANGUAGES), otherwise)


class Texts:
    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language.replace("-", "_")], use_isolating=False)
        self._bundle.add_resource(FluentResource((LOCALES / f"{language}.ftl").read_text(encoding="utf-8")))
        self._format = lru_cache(maxsize=4096)(self._format_anew)
        self._list = lru_cache(maxsize=4096)(partial(format_list, locale=Locale.parse(language, sep="-")))

    def __call__(self, key: str, /, **values: str | int) -> str:
        """`key` is a message's id, or `id.attribute`. Values that are users' text must come escaped."""
        return self._format(key, **values)

    def has(self, message_id: str) -> bool:
        return self._bundle.has_message(message_id)

    def listed(self, items: Sequence[str]) -> str:
        return self._list(tuple(items))

    def _format_anew(self, key: str, /, **values: str | int) -> str:
        message_id, _, attribute = key.partition(".")
        message = self._bundle.get_message(message_id)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise KeyError(key)
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            log.error("The %s message %s is faulty: %s", self.language, key, errors)
        return str(text)


@cache
def texts(language: str) -> Texts:
    """A stored game may name a language that has since been taken away."""
    return Texts(language) if language in LANGUAGES else texts(BASE_LANGUAGE)
