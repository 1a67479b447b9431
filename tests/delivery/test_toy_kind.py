"""A new kind of game is terms, a listener and its own ending. Neither the host nor delivery knows of it."""

import pytest

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.delivery.places.channel import ChannelPlace
from castillo_bot.host.bookkeeper import Bookkeeper
from castillo_bot.host.host import DEAL_TIME
from castillo_bot.host.session import Session
from castillo_bot.host.table import Person, Setup, Status, Table
from castillo_bot.host.terms import Terms, Waits
from castillo_bot.screens import kinds
from castillo_bot.screens.kind_screens import KindScreens
from castillo_bot.screens.screen import Screen
from tests.cogs.club import Party

PUZZLE = Terms(
    kind="puzzle",
    details={"number": 7},
    waits=Waits(timed=False),
    seed="always the same",
    hints=False,
    rematch=False,
)


class PuzzleScreens(KindScreens):
    def ending(self, scene, view, framing):
        return Screen(f"Puzzle {scene.table.terms.details['number']}: {view.scores[0].total}")


class PuzzleBook(Bookkeeper):
    def __init__(self):
        self.solved = []

    async def ended(self, transaction, session):
        if session.table.terms.kind == PUZZLE.kind:
            self.solved.append(session.table.id)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(kinds.KINDS, PUZZLE.kind, PuzzleScreens())


async def open_puzzle(club):
    host, discord = club.bot.host, club.discord
    channel, users, game = (
        discord.add_channel(),
        [discord.add_user("Ana"), discord.add_user("Beto")],
        discord.ids.next(),
    )
    site = ChannelPlace(channel.id, channel.guild.id).site(game)
    seats = tuple([await host.seat_for(Person(user.id, user.name, "es")) for user in users])
    table = Table(game, site.spot, "es", Setup("observador"), None, seats, DEAL_TIME, terms=PUZZLE)
    await host.open_and_deal(Session(table, shipped_deck(), place=site.place))
    await club.idle()
    party = Party(club, game, channel, users)
    await party.read()
    return party


async def test_a_toy_kind_has_a_fixed_deal_no_clock_and_its_own_ending(club):
    await club.start()
    party, twin = await open_puzzle(club), await open_puzzle(club)
    assert party.game.shuffles == twin.game.shuffles
    assert not party.board.find("💡")

    await club.live(3 * 3600, step=1800)
    await club.restart()
    await party.read()
    assert (party.table.status, party.game.moves, len(party.channel.messages)) == (Status.PLAYING, [], 1)

    club.bot.host.tables.bookkeepers.append(book := PuzzleBook())
    board = party.board
    await party.finish()
    assert (board.text, board.controls) == (f"Puzzle 7: {party.game.scores[0].total}", [])
    assert book.solved == [party.id]
