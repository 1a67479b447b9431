"""The floor: discord.py answering each press by redrawing a 15-button board, with no game and no database."""

import os

import discord
import yarl

_TEXT = "x" * 300


async def on_interaction(interaction: discord.Interaction) -> None:
    board = discord.ui.View()
    for cell in range(15):
        board.add_item(discord.ui.Button(label=str(cell), custom_id=str(cell), row=cell // 5))
    board.stop()
    if interaction.message:
        await interaction.response.edit_message(content=_TEXT, view=board)
    else:
        await interaction.response.send_message(content=_TEXT, view=board)


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["CASTILLO_REST_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["CASTILLO_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents.none())
    client.event(on_interaction)
    client.run(os.environ["DISCORD_TOKEN"])
