"""Telling Discord of the commands, in every language, and only when they have changed."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from castillo_bot.screens.catalogue import BASE_LANGUAGE, language_of, texts

from .failures import CALL_ERRORS, summary
from .wire import Wire

log = logging.getLogger(__name__)
_NAME_PREFIXES = {Location.command_name: "command", Location.parameter_name: "option"}
_COMPARED = (
    *("name", "description", "name_localizations", "description_localizations"),
    *("type", "required", "autocomplete", "value", "contexts"),
)


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language, prefix = language_of(locale.value), _NAME_PREFIXES.get(context.location)
        key = f"{prefix}-{string.message}" if prefix else string.extras.get("key")
        return texts(language)(key) if key and language != BASE_LANGUAGE else None


async def is_registered(tree: app_commands.CommandTree[Any], wire: Wire) -> bool:
    translator = CatalogueTranslator()
    await tree.set_translator(translator)
    ours = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    return list(map(_essence, ours)) == list(map(_essence, await wire.registered_commands()))


async def register(tree: app_commands.CommandTree[Any], wire: Wire) -> None:
    """Discord allows 200 command creations a day, and a bot may restart more often than that."""
    try:
        if not await is_registered(tree, wire):
            await tree.sync()
            log.info("The commands have been registered")
    except CALL_ERRORS as error:
        log.warning("The commands could not be registered (%s); the next start will try again", summary(error))


def _essence(part: dict[str, Any]) -> dict[str, Any]:
    """Discord leaves out what is empty or false, and adds fields of its own."""
    own = {key: part[key] for key in _COMPARED if part.get(key)}
    return own | {key: list(map(_essence, part[key])) for key in ("options", "choices") if part.get(key)}
