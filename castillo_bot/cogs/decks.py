"""A server's decks."""

import asyncio

import aiohttp
import discord
from discord import Interaction, app_commands

from castillo_bot.decks.errors import DeckError
from castillo_bot.decks.limits import MAX_BYTES
from castillo_bot.decks.other_files import START_BYTES, refusal_by_kind
from castillo_bot.decks.sheet import read_deck, too_big, write_deck, write_workbook
from castillo_bot.discord_api import proxy
from castillo_bot.discord_api.failures import CALL_ERRORS
from castillo_bot.discord_api.reply import Reply
from castillo_bot.engine.cards import Deck
from castillo_bot.host.terms import NO_POOL
from castillo_bot.library import MAX_DECKS, SHIPPED, Library, NameTaken, deck_name, file_stem
from castillo_bot.screens import decks
from castillo_bot.screens.escaping import bold
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import File, Screen
from castillo_bot.store.database import StoreError

from .feature import Feature, choices, reply_to, require_manager, text
from .parts import Parts
from .verbs import verb

_ACTIONS = ("descargar", "subir", "lista", "borrar", "predeterminado")
_OLD, _NEW = "_antes.xlsx", "_nuevo.xlsx"
_START_TIMEOUT = aiohttp.ClientTimeout(total=2)


async def deck_names(library: Library, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    try:
        names = await library.names(interaction.guild_id or NO_POOL)
    except StoreError:
        names = []
    return [app_commands.Choice(name=name, value=name) for name in names if deck_name(typed) in name]


class Decks(Feature):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        # One file at a time, so that the bound on reading one is the bound on reading them all.
        self._reading = asyncio.Lock()

    @app_commands.command(description=text("command-mazo.about"))
    @app_commands.describe(
        accion=text("option-accion.about"), nombre=text("option-nombre.about"), archivo=text("option-archivo.about")
    )
    @app_commands.choices(accion=choices(_ACTIONS))
    async def mazo(
        self,
        interaction: Interaction,
        accion: str | None = None,
        nombre: str | None = None,
        archivo: discord.Attachment | None = None,
    ) -> None:
        await self._act(reply_to(interaction), accion, nombre, archivo)

    @mazo.autocomplete("nombre")
    async def _decks(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await deck_names(self.library, interaction, typed)

    async def _act(self, reply: Reply, action: str | None, name: str | None, file: discord.Attachment | None) -> None:
        t, guild, library = reply.t, reply.pool, self.library
        action = action or ("subir" if file else "descargar")
        if action not in ("descargar", "lista"):
            require_manager(reply)
        if action == "subir":
            await self._upload(reply, name, file)
            return
        if action == "descargar":
            name, deck = await library.choose(guild, name or await library.default(guild))
            files = _csv(name, deck), await _workbook(f"{file_stem(name)}.xlsx", deck)
            screen = Screen(t("deck-download", name=bold(name)), files=files)
        elif action == "lista":
            names, damaged = await library.names(guild), await library.damaged(guild)
            screen = decks.listing(t, names, await library.default(guild), MAX_DECKS, damaged)
        elif not name:
            screen = Screen(t("deck-which"))
        elif action == "borrar":
            screen = await self._delete(reply, name)
        else:
            screen = Screen(t("deck-default", name=bold(await library.set_default(guild, name))))
        await reply.privately(screen)

    async def _delete(self, reply: Reply, typed: str) -> Screen:
        name, deck = await self.library.delete(reply.pool, typed)
        if deck is None:
            return Screen(reply.t("deck-deleted-damaged", name=bold(name)))
        # The sheet comes back with the answer, so a slip loses nothing.
        return Screen(reply.t("deck-deleted", name=bold(name)), files=(_csv(name, deck),))

    async def _upload(self, reply: Reply, typed: str | None, file: discord.Attachment | None) -> None:
        if file is None:
            await reply.privately(Screen(reply.t("deck-no-file")))
        elif deck := await self._read(reply, file):
            typed = typed or await self.library.name_for_file(reply.pool, file.filename)
            try:
                name = await self.library.add(reply.pool, typed, deck)
            except NameTaken as taken:
                await reply.privately(await _question(reply, taken, deck, asked_before=False))
                return
            note = reply.t("deck-renamed", name=bold(name)) if deck_name(typed) == SHIPPED else ""
            for screen in await self._accepted(reply, name, deck, note):
                await reply.privately(screen)

    @verb("swapdeck")
    async def replace(self, reply: Reply, press: Press) -> None:
        """The question carries the upload as a file, so any process can answer it, and after any restart."""
        require_manager(reply)
        files = reply.message.attachments if reply.message else []
        pending = next((file for file in files if file.filename.endswith(_NEW)), None)
        if pending is None:
            await reply.privately(Screen(reply.t("deck-unreadable")))
        elif deck := await self._read(reply, pending):
            try:
                name = await self.library.add(
                    reply.pool, press.detail.partition(".")[2], deck, replacing=press.number()
                )
            except NameTaken as taken:
                await reply.replace(await _question(reply, taken, deck, asked_before=True))
                return
            note = reply.t("deck-replaced") if len(files) > 1 else ""
            first, *others = await self._accepted(reply, name, deck, note)
            await reply.replace(first, keep_files=True)
            for screen in others:
                await reply.privately(screen)

    @verb("usedeck")
    async def make_default(self, reply: Reply, press: Press) -> None:
        require_manager(reply)
        name = await self.library.set_default(reply.pool, press.detail)
        await reply.privately(Screen(reply.t("deck-default", name=bold(name))))

    async def _accepted(self, reply: Reply, name: str, deck: Deck, note: str) -> list[Screen]:
        is_default = name == await self.library.default(reply.pool)
        return decks.accepted(reply.t, name, deck, is_default=is_default, note=note)

    async def _read(self, reply: Reply, file: discord.Attachment) -> Deck | None:
        """None once it has said what is wrong."""
        try:
            if file.size > MAX_BYTES:
                raise await _refusal_of_huge(file)
            if (data := await _download(file)) is not None:
                async with self._reading:
                    return await asyncio.to_thread(read_deck, data)
            await reply.privately(Screen(reply.t("deck-unreadable")))
        except DeckError as error:
            await reply.privately(decks.refused(reply.t, error))
        return None


async def _download(file: discord.Attachment) -> bytes | None:
    try:
        return await file.read()
    except CALL_ERRORS:
        return None


async def _refusal_of_huge(file: discord.Attachment) -> DeckError:
    """Says what the file is, if its type or its first bytes show that, without downloading the rest."""
    if (file.content_type or "").startswith("image/"):
        return DeckError("deck-error-picture")
    try:
        # discord.py can only download an attachment whole.
        async with (
            aiohttp.ClientSession(connector=proxy.connector(), timeout=_START_TIMEOUT) as session,
            session.get(file.url, headers={"Range": f"bytes=0-{START_BYTES - 1}"}, raise_for_status=True) as response,
        ):
            start = await response.content.readexactly(START_BYTES)
    except (*CALL_ERRORS, asyncio.IncompleteReadError):
        return too_big()
    return await asyncio.to_thread(refusal_by_kind, start) or too_big()


async def _question(reply: Reply, taken: NameTaken, new: Deck, *, asked_before: bool) -> Screen:
    """The old deck is handed over before anything is done to it."""
    stem = file_stem(taken.name)
    files = [await _workbook(stem + ending, deck) for ending, deck in ((_OLD, taken.deck), (_NEW, new)) if deck]
    screen = decks.ask_to_replace(reply.t, taken.name, taken.mark, damaged=not taken.deck, asked_before=asked_before)
    return screen._replace(files=tuple(files))


def _csv(name: str, deck: Deck) -> File:
    return File(f"{file_stem(name)}.csv", write_deck(deck))


async def _workbook(filename: str, deck: Deck) -> File:
    return File(filename, await asyncio.to_thread(write_workbook, deck))
