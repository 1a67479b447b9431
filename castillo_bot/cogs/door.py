"""`/castillo inicio`, and the home channel's panel: every way into a game, with no other command."""

from contextlib import suppress
from functools import partial

from discord import Interaction, app_commands

from castillo_bot.club.agenda import BY_DAYS, WISH_SECONDS, Agenda, Sight, agenda_of
from castillo_bot.discord_api.reply import Reply
from castillo_bot.discord_api.visibility import is_seen_by, reaches
from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import Table
from castillo_bot.lobbies.choices import Choices, Rhythm
from castillo_bot.lobbies.opening import TableRequest
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import setups, wishes
from castillo_bot.screens.club import agenda, door
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.renderers.prose import spoken
from castillo_bot.screens.screen import Screen, discord_url
from castillo_bot.store import wishes as stored_wishes
from castillo_bot.store.wishes import Wish

from .feature import Feature, reply_to, text
from .new_table import open_table, waiting_for
from .verbs import verb

_ON_EITHER_PANEL = (Surface.BOARD, Surface.DIALOG)
# For people who have asked for a game and not for a mode. It is the one that can be played at any rhythm.
_USUAL_MODE = next(mode for mode, game in MODES.items() if game.suits_days)


class Door(Feature):
    @app_commands.command(description=text("command-inicio.about"))
    async def inicio(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        await reply.privately(spoken(await self._panel(reply), words=reply.in_words))

    @verb("door", *_ON_EITHER_PANEL)
    async def panel(self, reply: Reply, press: Press) -> None:
        await self._show(reply, press, await self._panel(reply))

    @verb("modes", *_ON_EITHER_PANEL)
    async def offer_modes(self, reply: Reply, press: Press) -> None:
        await self._show(reply, press, door.modes(reply.t))

    @verb("mode")
    async def offer_rivals(self, reply: Reply, press: Press) -> None:
        if press.detail not in MODES:
            raise Refusal(Reason.BAD_BUTTON)
        await self._show(reply, press, door.rivals(reply.t, press.detail, has_others=not reply.in_bot_dm))

    @verb("solo")
    async def play_the_computer(self, reply: Reply, press: Press) -> None:
        await open_table(self, reply, TableRequest(*setups.unpack(press.detail), at_once=True), alone=True)

    @verb("host")
    async def open_for_others(self, reply: Reply, press: Press) -> None:
        await self._open(reply, setups.unpack(press.detail)[0])

    @verb("tables", *_ON_EITHER_PANEL)
    async def list_tables(self, reply: Reply, press: Press) -> None:
        page = press.number() if press.detail else 0
        seen = await self._agenda(reply)
        shown = [each for each in agenda.on_page(seen, page) if isinstance(each, Table)]
        links = {each.id: await self._link_to(each) for each in shown}
        await self._show(reply, press, agenda.tables(reply.t, seen, page, links, words=reply.in_words))

    @verb("wishes", *_ON_EITHER_PANEL)
    async def ask_when(self, reply: Reply, press: Press) -> None:
        seen = await self._agenda(reply)
        await self._show(reply, press, wishes.question(reply.t, await self._own_wish(reply), seen.wishes))

    @verb("wish")
    async def wish(self, reply: Reply, press: Press) -> None:
        """The second person opens a lobby, and any lobby calls those who wait."""
        if press.detail not in WISH_SECONDS:
            raise Refusal(Reason.BAD_BUTTON)
        seen = await self._agenda(reply)
        await self.require_unbarred(reply)
        by_days = press.detail == BY_DAYS
        wall = self.host.clock.wall()
        wish = Wish(reply.pool, reply.user, reply.channel, int(by_days), wall, wall + WISH_SECONDS[press.detail])
        await stored_wishes.put(self.host.database, wish)
        try:
            if await waiting_for(self, reply, by_days=by_days):
                choices = Choices(_USUAL_MODE, rhythm=Rhythm.DIAS if by_days else Rhythm.RAPIDA)
                await self._open(reply, choices, reply.t("wish-matched"))
                return
        finally:
            await self.club.look_again(reply.pool)
        others = (each for each in seen.lobbies if reply.user not in each.users)
        lobby = next((each for each in others if Choices.at(each).by_days == by_days), None)
        await self._show(reply, press, wishes.noted(reply.t, wish, await self._link_to(lobby) if lobby else None))

    @verb("unwish")
    async def stop_waiting(self, reply: Reply, press: Press) -> None:
        await stored_wishes.take(self.host.database, reply.pool, reply.user)
        await self.club.look_again(reply.pool)
        await self._show(reply, press, await self._panel(reply))

    async def _show(self, reply: Reply, press: Press, screen: Screen) -> None:
        await self.answer(reply, press, spoken(screen, words=reply.in_words))

    async def _open(self, reply: Reply, choices: Choices, why: str = "") -> None:
        """In a busy channel it takes a thread, with no further question."""
        is_busy = reply.may_open_thread and await self.host.open_at(reply.channel) is not None
        await open_table(self, reply, TableRequest(choices), thread=choices.by_days or is_busy, why=why)

    async def _panel(self, reply: Reply) -> Screen:
        sessions = await self.tables_in_reach(reply)
        visitor = door.Visitor(
            [self.offered(reply, each) for each in sessions],
            await self.tournaments_in_reach(reply, sessions),
            await self.dailies.history(reply.user, await self.calendar_of(reply)),
            await self._own_wish(reply),
        )
        return door.for_visitor(reply.t, visitor, await self._agenda(reply) if reply.is_member else None)

    async def _agenda(self, reply: Reply) -> Agenda:
        if not reply.is_member:
            raise Refusal(Reason.SERVER_ONLY)
        sight = Sight(partial(is_seen_by, reply.interaction), partial(reaches, reply.interaction.client, reply.channel))
        return await agenda_of(self.host, self.director.register, reply.pool, sight)

    async def _own_wish(self, reply: Reply) -> Wish | None:
        everyones = await stored_wishes.in_server(self.host.database, reply.pool, self.host.clock.wall())
        return next((each for each in everyones if each.user == reply.user), None)

    async def _link_to(self, table: Table) -> str:
        with suppress(Refusal):
            return self.delivery.link_to(await self.host.tables.get(table.id))
        return discord_url(table.terms.pool, table.spot)
