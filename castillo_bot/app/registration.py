"""Telling Discord of the commands, in every language, and only when they have changed."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from castillo_bot.discord_api.failures import CALL_ERRORS, summary
from castillo_bot.discord_api.payloads import Json
from castillo_bot.discord_api.rest import Rest
from castillo_bot.screens.catalogue import BASE_LANGUAGE, language_of, mention_commands, texts

log = logging.getLogger(__name__)
_NAME_PREFIXES = {Location.command_name: "command", Location.parameter_name: "option"}
_COMPARED = (
    *("name", "description", "name_localizations", "description_localizations"),
    *("type", "required", "autocomplete", "nsfw"),
)
# For these, 0 is a value like any other. Discord gives permissions back as text.
_COMPARED_AS_TEXT = ("value", "min_value", "max_value", "min_length", "max_length", "default_member_permissions")
_COMPARED_IN_ANY_ORDER = ("contexts", "integration_types", "channel_types")
_ENTRY_POINT = 4


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language, prefix = language_of(locale.value), _NAME_PREFIXES.get(context.location)
        key = f"{prefix}-{string.message}" if prefix else string.extras.get("key")
        if not key or language == BASE_LANGUAGE:
            return None
        translation = texts(language)(key)
        # Discord drops one that equals the default, and the commands would then seem changed at every start.
        return None if translation == string.message else translation


async def _ours(tree: app_commands.CommandTree[Any]) -> list[Json]:
    translator = CatalogueTranslator()
    await tree.set_translator(translator)
    return [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]


async def is_registered(tree: app_commands.CommandTree[Any], theirs: list[Json]) -> bool:
    """An Entry Point command is Discord's own, for Activities."""
    comparable = (command for command in theirs if command.get("type") != _ENTRY_POINT)
    return list(map(_essence, await _ours(tree))) == list(map(_essence, comparable))


async def register(tree: app_commands.CommandTree[Any], rest: Rest, *, writes: bool) -> None:
    """Discord allows 200 command creations a day, and a bot may restart more often than that."""
    try:
        theirs = await rest.registered_commands()
        if writes and not await is_registered(tree, theirs):
            kept = [command for command in theirs if command.get("type") == _ENTRY_POINT]
            theirs = await rest.register_commands([*await _ours(tree), *kept])
            log.info("The commands have been registered")
        mention_commands(next((int(command["id"]) for command in theirs if command["name"] == "castillo"), None))
    except CALL_ERRORS as error:
        log.warning("The commands could not be registered (%s); the next start will try again", summary(error))


def _essence(part: Json) -> Json:
    """Discord leaves out what is empty or false, and adds fields of its own."""
    own = {key: part[key] for key in _COMPARED if part.get(key)}
    own |= {key: str(part[key]) for key in _COMPARED_AS_TEXT if part.get(key) is not None}
    own |= {key: sorted(part[key]) for key in _COMPARED_IN_ANY_ORDER if part.get(key)}
    return own | {key: list(map(_essence, part[key])) for key in ("options", "choices") if part.get(key)}
