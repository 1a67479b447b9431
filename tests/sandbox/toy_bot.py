"""A discord.py bot with no game, which uses each thing that the sandbox offers. It runs as a script too."""

import io
import json
import os
import re
import sys

import discord
import yarl
from discord import app_commands
from discord.ui import Button, Select, View
from PIL import Image, ImageDraw

from castillo_bot.discord_api.rest import watcher

COMMAND = [sys.executable, __file__]
ENGLISH = {"nueva": "new", "modo": "mode", "eco": "echo", "texto": "text", "Abre una mesa": "Open a table"}
MODES = [app_commands.Choice(name=mode, value=mode) for mode in ("observador", "veloz", "memorion")]


class English(app_commands.Translator):
    async def translate(self, string, locale, context):
        return ENGLISH.get(string.message) if locale is discord.Locale.american_english else None


def view(*items):
    result = View()
    for item in items:
        result.add_item(item)
    result.stop()
    return result


def picture():
    image, data = Image.new("RGB", (600, 240), "#3b2a5a"), io.BytesIO()
    for card in range(4):
        ImageDraw.Draw(image).rounded_rectangle((20 + card * 145, 20, 145 + card * 145, 220), 14, "#f2e3bd")
    image.save(data, "PNG")
    data.seek(0)
    return discord.File(data, "mesa.png", description="Cuatro cartas")


def board(count, user):
    name = re.sub(r"[^\w\s]|_", r"\\\g<0>", user.display_name)
    embed = discord.Embed(title="🏰 Mesa", colour=0x9B59B6)
    embed.description = f"### Cuenta: {count}\nPulsó **{name}** ({user.mention})\n-# Empezó <t:1700000000:R>"
    embed.add_field(name="Puntos", value="- uno `1`\n- *dos* ~~3~~").add_field(name="Turno", value="> cita")
    embed.set_image(url="attachment://mesa.png").set_footer(text="Pie")
    if count >= 5:
        return {"embed": embed, "view": view(Button(label="Revancha", custom_id="again"))}
    options = [discord.SelectOption(label=label, emoji="📖", description="Un objeto") for label in ("libro", "llave")]
    controls = view(
        Button(label="Sumar", emoji="➕", custom_id="add", style=discord.ButtonStyle.success),
        Button(label="Mi mano", custom_id="hand", style=discord.ButtonStyle.primary),
        Button(label="Salir", custom_id=f"ignored:{count}", style=discord.ButtonStyle.danger),
        *(Button(label=str(cell + 1), custom_id=f"cell:{cell}", disabled=True, row=1) for cell in range(5)),
        Select(custom_id="pick", placeholder="Elige", options=options, row=2),
    )
    return {"embed": embed, "view": controls}


class Toy(app_commands.Group):
    @app_commands.command(description="Abre una mesa")
    @app_commands.choices(modo=MODES)
    async def nueva(self, interaction, modo: str):
        lobby = view(Button(label="Unirme", custom_id="join"), Button(label="Empezar", custom_id="start"))
        await interaction.response.send_message(f"Sala de {modo}", view=lobby)

    @app_commands.command(description="Repite un texto")
    async def eco(self, interaction, texto: str, privado: bool = False, a: discord.User | None = None):
        await interaction.response.send_message(texto + (f" {a.mention}" if a else ""), ephemeral=privado)

    @eco.autocomplete("texto")
    async def words(self, interaction, typed):
        return [app_commands.Choice(name=w.title(), value=w) for w in ("amuleto", "libro", "linterna") if typed in w]

    @app_commands.command(description="Adjunta un archivo")
    async def repeticion(self, interaction):
        await interaction.response.defer(ephemeral=True)
        await interaction.followup.send(file=discord.File(io.BytesIO(b'{"moves": []}'), "partida.json"))

    @app_commands.command(description="Abre un hilo")
    async def hilo(self, interaction, nombre: str, rol: discord.Role):
        await interaction.response.send_message("Hay otra mesa")
        thread = await (await interaction.original_response()).create_thread(name=nombre)
        call = await thread.send(f"Venid, {rol.mention}", view=view(Button(label="Empezar", custom_id="start")))
        await interaction.followup.send(f"En {thread.mention}: {call.jump_url}")

    mazo = app_commands.Group(name="mazo", description="Mazos")

    @mazo.command(description="Lee un archivo")
    async def subir(self, interaction, archivo: discord.Attachment):
        await interaction.response.send_message(f"{archivo.filename}: {(await archivo.read()).decode()}")


class ToyBot(discord.AutoShardedClient):
    def __init__(self, **options):
        super().__init__(
            http_trace=watcher(),
            intents=discord.Intents(guilds=True, guild_messages=True),
            guild_ready_timeout=0.01,
            **options,
        )
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(Toy(name="castillo", description="Un juguete"))
        self.counts = {}

    async def before_identify_hook(self, shard_id, *, initial=False):
        pass

    async def setup_hook(self):
        await self.tree.set_translator(English())
        await self.tree.sync()

    async def on_interaction(self, interaction):
        answer, user = interaction.response, interaction.user
        match interaction.data.get("custom_id"):
            case "join":
                await answer.defer()
            case "start":
                await answer.edit_message(content=None, attachments=[picture()], **board(0, user))
                back = Button(label="A la mesa", url=interaction.message.jump_url)
                try:
                    await user.send(f"Tu mano, en [la mesa]({interaction.message.jump_url})", view=view(back))
                except discord.Forbidden:
                    await interaction.followup.send("Tus mensajes directos están cerrados", ephemeral=True)
            case "add":
                count = self.counts[interaction.channel_id] = self.counts.get(interaction.channel_id, 0) + 1
                await answer.edit_message(attachments=[picture()], **board(count, user))
            case "hand":
                await answer.send_message(f"Secreto de {user.id}", ephemeral=True)
            case "pick":
                await answer.send_message(f"Elegiste {interaction.data['values'][0]}", ephemeral=True)


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["CASTILLO_REST_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["CASTILLO_GATEWAY_URL"])
    print("settings:", sorted(key for key in os.environ if key.startswith("CASTILLO_")), os.listdir("."))
    shards = {key: json.loads(os.getenv(f"CASTILLO_{key.upper()}", "null")) for key in ("shard_count", "shard_ids")}
    ToyBot(**shards).run(os.environ["DISCORD_TOKEN"])
