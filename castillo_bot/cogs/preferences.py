"""What a person prefers."""

from discord import Interaction, app_commands

from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import lobby, presence
from castillo_bot.host.table import Status
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.catalogue import LANGUAGES
from castillo_bot.screens.preferences import AUTOMATIC, preferences, reminder_on
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.seat_menu import seat_menu
from castillo_bot.store import players, reminders, zones

from .feature import Feature, reply_to, text
from .suggestions import asker_of, zone_meant, zone_suggestions
from .verbs import IN_GAME, verb


class Preferences(Feature):
    @app_commands.command(description=text("command-preferencias.about"))
    @app_commands.describe(zona=text("option-zona.about"))
    async def preferencias(self, interaction: Interaction, zona: str = "") -> None:
        reply = reply_to(interaction)
        if zona:
            await self._set_zone(reply, zona)
        await reply.privately(await self._panel(reply))

    @preferencias.autocomplete("zona")
    async def _zones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        asker = await asker_of(self, interaction)
        return zone_suggestions(asker, typed, asker.t("prefer-zone.auto"))

    @verb("prefer")
    async def prefer(self, reply: Reply, press: Press) -> None:
        database = self.host.database
        chosen = await players.preferences(database, reply.user)
        match press.detail.split("."):
            case "language", code if code in (*LANGUAGES, AUTOMATIC):
                reply.chosen_language = None if code == AUTOMATIC else code
                await self.host.prefer(reply.person, chosen._replace(language=reply.chosen_language))
            case "dm", "0" | "1" as on:
                await self.host.prefer(reply.person, chosen._replace(hand_sent=on == "1"))
                if on == "0":
                    await reminders.turn_off(database, reply.user)
            case "words", "0" | "1" as on:
                await self.host.prefer(reply.person, chosen._replace(words=on == "1"))
            case "zone", zone:
                await self._set_zone(reply, zone)
            case "remind", "1":
                await reminders.turn_on(database, reply.user, reply.person.language, self.host.clock.wall())
            case "remind", "0":
                await reminders.turn_off(database, reply.user)
            case _:
                raise Refusal(Reason.BAD_BUTTON)
        await reply.replace(await self._panel(reply))

    @verb("remind", Surface.BOARD)
    async def ask_to_be_reminded(self, reply: Reply, press: Press) -> None:
        await reminders.turn_on(self.host.database, reply.user, reply.person.language, self.host.clock.wall())
        await reply.privately(reminder_on(reply.t))

    @verb("unremind", Surface.BOARD)
    async def stop_reminders(self, reply: Reply, press: Press) -> None:
        if not (reply.in_bot_dm or reply.on_private_message):
            raise Refusal(Reason.BAD_BUTTON)
        await reminders.turn_off(self.host.database, reply.user)
        await reply.replace(Screen(reply.t("streak-reminder-off")))

    async def _set_zone(self, reply: Reply, typed: str) -> None:
        await zones.set_for_person(self.host.database, reply.user, zone_meant(reply.t, typed), self.host.clock.wall())
        await reminders.look_again(self.host.database, reply.user)

    async def _panel(self, reply: Reply) -> Screen:
        database = self.host.database
        return preferences(
            reply.t,
            await players.preferences(database, reply.user),
            await self.time_of(reply),
            has_zone=bool((await zones.of_person(database, reply.user)).name),
            reminded=await reminders.is_on(database, reply.user),
        )

    @verb("menu", *IN_GAME)
    async def open_seat_menu(self, reply: Reply, press: Press) -> None:
        await self.greet(reply, await self.find(reply, press))
        await reply.privately(await self._seat_menu(reply, press))

    @verb("menu")
    async def turn_to_seat_menu(self, reply: Reply, press: Press) -> None:
        await reply.replace(await self._seat_menu(reply, press))

    @verb("words")
    async def switch_words(self, reply: Reply, press: Press) -> None:
        chosen = await players.preferences(self.host.database, reply.user)
        await self.host.prefer(reply.person, chosen._replace(words=bool(press.number())))
        await reply.replace(await self._seat_menu(reply, press))

    async def _seat_menu(self, reply: Reply, press: Press) -> Screen:
        table = (await self.host.tables.current(press.game)).table
        if table.status is Status.LOBBY:
            lobby.own_seat(table, reply.user)
        else:
            presence.playing_seat(table, reply.user)
        return seat_menu(reply.t, table, reply.user)
