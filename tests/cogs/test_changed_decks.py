"""A deck that is replaced or deleted between a table's opening and its deal."""

from dataclasses import replace

import pytest

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.host.table import Status
from castillo_bot.library import NameTaken
from castillo_bot.lobbies.choices import Choices
from castillo_bot.screens.escaping import bold
from tests.cogs.club import ES, Party
from tests.tournaments.evening import Evening


def deck_worth(points):
    deck = shipped_deck()
    return replace(deck, monsters=tuple(replace(monster, points=points) for monster in deck.monsters))


async def upload(club, channel, name, deck):
    library = club.bot.library
    try:
        await library.add(channel.guild.id, name, deck)
    except NameTaken as taken:
        await library.add(channel.guild.id, name, deck, replacing=taken.mark)


@pytest.fixture
async def channel(club, discord):
    await club.start()
    channel = discord.add_channel()
    await upload(club, channel, "caja", deck_worth(1))
    return channel


async def test_a_lobby_plays_its_deck_as_it_is_at_the_start_and_the_game_then_keeps_it(club, channel):
    party = await club.lobby("veloz", channel=channel, mazo="caja")
    await upload(club, channel, "caja", deck_worth(2))
    await party.press(party.users[0], "start")
    await upload(club, channel, "caja", deck_worth(3))
    await club.restart()
    assert (await party.read()).game.deck == deck_worth(2)


async def test_a_lobby_whose_deck_is_gone_says_so_and_takes_the_default(club, channel):
    party = await club.lobby("veloz", channel=channel, mazo="caja")
    await club.bot.library.delete(channel.guild.id, "caja")
    act = await party.press(party.users[0], "start")
    assert act.private_reply.text == ES("no-deck-gone", name="caja", default="castillo")
    assert (party.table.status, "caja" in party.board.text) == (Status.LOBBY, False)
    await party.press(party.users[0], "start")
    assert party.game.deck == shipped_deck()


async def test_its_other_options_can_still_be_changed(club, channel):
    party = await club.lobby("veloz", channel=channel, mazo="caja")
    await club.bot.library.delete(channel.guild.id, "caja")
    panel = (await party.press(party.users[0], "options")).private_reply
    await club.press(party.users[0], panel, panel.controls[0], ["friendly.1"])
    setup = Choices.at((await party.read()).table)
    assert (setup.friendly, setup.deck_name) == (True, "castillo")


async def test_a_rematch_whose_deck_is_gone_offers_the_default(club, channel):
    party = await club.game("veloz", channel=channel, computers=1, mazo="caja")
    await party.finish()
    library, (ana, beto) = club.bot.library, party.users
    await upload(club, channel, "otra", deck_worth(2))
    await library.set_default(channel.guild.id, "otra")
    await library.delete(channel.guild.id, "caja")
    offer = (await party.press(ana, "rematch")).private_reply
    assert offer.text == ES("rematch-deck-gone", name=bold("caja"), default=bold("otra"))
    act = await club.press(ana, offer, ES("play-with-deck", name="otra"))
    again = Party(club, act.id, channel, party.users)
    assert [each.user for each in (await again.read()).table.invited] == [beto.id]
    assert (await party.press(beto, "rematch")).private_reply is None
    await again.press(beto, "start")
    assert (again.game.deck, again.game.seats) == (deck_worth(2), 3)


@pytest.mark.parametrize("deleted", [False, True])
async def test_a_tournament_plays_its_deck_as_it_is_at_the_first_round(club, channel, discord, monkeypatch, deleted):
    monkeypatch.setattr(discord, "add_channel", lambda: channel)
    evening = await Evening.open(club, mazo="caja")
    await upload(club, channel, "caja", deck_worth(2))
    if deleted:
        await club.bot.library.delete(channel.guild.id, "caja")
    await evening.press(evening.boss, "begin")
    (table,) = await evening.tables()
    assert table.game.deck == deck_worth(1 if deleted else 2)
