"""A server's decks and its language."""

import asyncio
from pathlib import PurePath

import discord

from castillo_bot.decks.errors import DeckError
from castillo_bot.decks.limits import MAX_BYTES
from castillo_bot.decks.sheet import read_deck, write_deck
from castillo_bot.engine.cards import Deck
from castillo_bot.host.host import Host
from castillo_bot.host.library import MAX_DECKS, MAX_NAME_LENGTH, deck_name
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.host.table import NO_GUILD
from castillo_bot.screens import decks
from castillo_bot.screens.catalogue import LANGUAGES, texts
from castillo_bot.screens.escaping import bold
from castillo_bot.screens.screen import File, Screen
from castillo_bot.store import servers

from .failures import CALL_ERRORS
from .reply import Reply

DECK_ACTIONS = ("descargar", "subir", "lista", "borrar", "predeterminado")
AUTOMATIC = "auto"


class ServerAdmin:
    def __init__(self, host: Host) -> None:
        self._database, self._library = host.database, host.library

    async def language(self, reply: Reply, choice: str | None) -> None:
        if choice or reply.guild == NO_GUILD:
            _require_manager(reply)
            await servers.set_language(self._database, reply.guild, choice if choice in LANGUAGES else None)
        language = (await servers.preferences(self._database, reply.guild)).language
        now = reply.t("settings-fixed", name=texts(language)("language-name")) if language else reply.t("settings-auto")
        await reply.privately(Screen(f"{now}\n{reply.t('settings-prompt')}"))

    async def deck_names(self, guild: int, typed: str) -> list[str]:
        return [name for name in await self._library.names(guild) if deck_name(typed) in name]

    async def deck(self, reply: Reply, action: str | None, name: str | None, file: discord.Attachment | None) -> None:
        t, guild, library = reply.t, reply.guild, self._library
        action = action or ("subir" if file else "descargar")
        if action not in ("descargar", "lista"):
            _require_manager(reply)
        if action == "descargar":
            name, deck = await library.choose(guild, name or await library.default(guild))
            screen = Screen(t("deck-download", name=bold(name)), files=(_sheet(name, deck),))
        elif action == "lista":
            screen = decks.listing(t, await library.names(guild), await library.default(guild), MAX_DECKS)
        elif action == "subir":
            screen = await self._upload(reply, name, file)
        elif not name:
            screen = Screen(t("deck-which"))
        elif action == "borrar":
            # The sheet comes back with the answer, so a slip loses nothing.
            name, deck = await library.delete(guild, name)
            screen = Screen(t("deck-deleted", name=bold(name)), files=(_sheet(name, deck),))
        else:
            screen = Screen(t("deck-default", name=bold(await library.set_default(guild, name))))
        await reply.privately(screen)

    async def _upload(self, reply: Reply, name: str | None, file: discord.Attachment | None) -> Screen:
        t = reply.t
        if file is None:
            return Screen(t("deck-no-file"))
        try:
            if file.size > MAX_BYTES:
                raise DeckError("deck-error-too-big", {"max": MAX_BYTES >> 10})
            deck = await asyncio.to_thread(read_deck, await file.read())
        except DeckError as error:
            return decks.refused(t, error)
        except CALL_ERRORS:
            return Screen(t("deck-unreadable"))
        name = (
            name or "".join(each if each.isalnum() else " " for each in PurePath(file.filename).stem)[:MAX_NAME_LENGTH]
        )
        return decks.accepted(t, await self._library.add(reply.guild, name, deck), deck)


def _sheet(name: str, deck: Deck) -> File:
    return File(f"{name.replace(' ', '_')}.csv", write_deck(deck))


def _require_manager(reply: Reply) -> None:
    if reply.guild == NO_GUILD:
        raise Refusal(No.SERVER_ONLY)
    if not reply.may("manage_guild"):
        raise Refusal(No.MANAGERS_ONLY)
