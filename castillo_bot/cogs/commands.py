"""`/castillo`. Its names are Spanish at base; the catalogues localize them."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, locale_str

from castillo_bot.engine.cards import Options, Scoring
from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import NO_GUILD, Setup
from castillo_bot.screens.catalogue import BASE_LANGUAGE, LANGUAGES, texts
from castillo_bot.screens.rules import rules
from castillo_bot.store.database import StoreError

from .desk import Desk
from .people import People
from .replays import Replays
from .reply import Reply
from .seating import Seating
from .server_admin import AUTOMATIC, DECK_ACTIONS, ServerAdmin
from .wire import incoming_of

_SCORINGS = {"puntos": Scoring.POINTS, "monstruos": Scoring.COUNT}


@dataclass(frozen=True)
class Handlers:
    desk: Desk
    seating: Seating
    replays: Replays
    people: People
    admin: ServerAdmin


def _text(key: str) -> locale_str:
    return locale_str(texts(BASE_LANGUAGE)(key), key=key)


def _choices(values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=_text(f"choice-{value}"), value=value) for value in values]


class CastilloCommands(app_commands.Group):
    def __init__(self, handlers: Handlers) -> None:
        super().__init__(
            name="castillo",
            description=_text("command-castillo"),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        )
        self._to = handlers

    def _serve(self, interaction: Interaction, handle: Callable[[Reply], Awaitable[object]]) -> None:
        self._to.desk.take(incoming_of(interaction), handle)

    async def _deck_names(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            names = await self._to.admin.deck_names(interaction.guild_id or NO_GUILD, typed)
        except StoreError:
            names = []
        return [Choice(name=name, value=name) for name in names]

    @app_commands.command(description=_text("command-nueva.about"))
    @app_commands.describe(
        modo=_text("option-modo.about"),
        habilidades=_text("option-habilidades.about"),
        llave=_text("option-llave.about"),
        puntuacion=_text("option-puntuacion.about"),
        amistosa=_text("option-amistosa.about"),
        mazo=_text("option-mazo.about"),
    )
    @app_commands.choices(modo=_choices(MODES), puntuacion=_choices(_SCORINGS))
    @app_commands.autocomplete(mazo=_deck_names)
    async def nueva(
        self,
        interaction: Interaction,
        modo: str,
        habilidades: bool = True,
        llave: bool = True,
        puntuacion: str = "puntos",
        amistosa: bool = False,
        mazo: str = "",
    ) -> None:
        setup = Setup(modo, Options(habilidades, llave, _SCORINGS[puntuacion]), amistosa, mazo)
        self._serve(interaction, lambda reply: self._to.seating.open(reply, setup))

    @app_commands.command(description=_text("command-mesa.about"))
    async def mesa(self, interaction: Interaction) -> None:
        self._serve(interaction, self._to.seating.bring_board)

    @app_commands.command(description=_text("command-mano.about"))
    async def mano(self, interaction: Interaction) -> None:
        self._serve(interaction, self._to.seating.bring_hand)

    @app_commands.command(description=_text("command-salir.about"))
    async def salir(self, interaction: Interaction) -> None:
        self._serve(interaction, self._to.seating.leave)

    @app_commands.command(description=_text("command-terminar.about"))
    async def terminar(self, interaction: Interaction) -> None:
        self._serve(interaction, self._to.seating.ask_to_stop)

    @app_commands.command(description=_text("command-reglas.about"))
    @app_commands.describe(modo=_text("option-modo.about"))
    @app_commands.choices(modo=_choices(MODES))
    async def reglas(self, interaction: Interaction, modo: str = "") -> None:
        self._serve(interaction, lambda reply: reply.privately(rules(reply.t, modo)))

    @app_commands.command(description=_text("command-repeticion.about"))
    async def repeticion(self, interaction: Interaction) -> None:
        self._serve(interaction, self._to.replays.latest)

    @app_commands.command(description=_text("command-estadisticas.about"))
    @app_commands.describe(jugador=_text("option-jugador.about"))
    async def estadisticas(self, interaction: Interaction, jugador: discord.User | None = None) -> None:
        self._serve(interaction, lambda reply: self._to.people.statistics(reply, jugador))

    @app_commands.command(description=_text("command-clasificacion.about"))
    @app_commands.describe(modo=_text("option-modo.about"))
    @app_commands.choices(modo=_choices(MODES))
    async def clasificacion(self, interaction: Interaction, modo: str | None = None) -> None:
        self._serve(interaction, lambda reply: self._to.people.ranking(reply, modo))

    @app_commands.command(description=_text("command-privacidad.about"))
    async def privacidad(self, interaction: Interaction) -> None:
        self._serve(interaction, self._to.people.privacy)

    @app_commands.command(description=_text("command-mazo.about"))
    @app_commands.describe(
        accion=_text("option-accion.about"), nombre=_text("option-nombre.about"), archivo=_text("option-archivo.about")
    )
    @app_commands.choices(accion=_choices(DECK_ACTIONS))
    @app_commands.autocomplete(nombre=_deck_names)
    async def mazo(
        self,
        interaction: Interaction,
        accion: str | None = None,
        nombre: str | None = None,
        archivo: discord.Attachment | None = None,
    ) -> None:
        self._serve(interaction, lambda reply: self._to.admin.deck(reply, accion, nombre, archivo))

    @app_commands.command(description=_text("command-ajustes.about"))
    @app_commands.describe(idioma=_text("option-idioma.about"))
    @app_commands.choices(
        idioma=[*(Choice(name=texts(code)("language-name"), value=code) for code in LANGUAGES), *_choices([AUTOMATIC])]
    )
    async def ajustes(self, interaction: Interaction, idioma: str | None = None) -> None:
        self._serve(interaction, lambda reply: self._to.admin.language(reply, idioma))
