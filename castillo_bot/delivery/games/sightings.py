"""Who has the present version of a game on their screens."""

from castillo_bot.delivery.keys import BOARD, Kind
from castillo_bot.delivery.writing.address import Key
from castillo_bot.engine.cards import MAX_SEATS
from castillo_bot.host.audience import Seen
from castillo_bot.screens.modes import SCREENS

from . import calls
from .board import is_stranded, is_to_move
from .hands import follows_game, stands_in
from .messages import GameMessages

_EVERY_SEAT = range(MAX_SEATS)


def seen(game: GameMessages) -> Seen:
    behind = {key for key, writer in game.writers.items() if writer.is_behind()}
    if game.is_pressed and (is_to_move(game) or calls.owed_by_board(game)):
        # It will be posted again as soon as the press has been answered.
        behind.add(BOARD)
    everything = not behind and not any(writer.hung for writer in game.writers.values())
    if is_stranded(game):
        # Nobody can follow the game, yet there is nothing for a writer or the sweeper to do.
        return Seen(everything=everything)
    if not behind:
        return Seen(public=True, table=_EVERY_SEAT, own=_EVERY_SEAT, everything=everything)
    played_on_board = SCREENS[game.table.setup.mode].played_on_board
    table = set()
    own = set()
    for seat in range(len(game.table.seats)):
        by_dm = follows_game(game, game.dm(seat))
        hand: Key = (Kind.DM if by_dm else Kind.PANEL, seat)
        watched = {hand} if by_dm or stands_in(game, game.panel(seat)) else set()
        if played_on_board or not by_dm:
            watched.add(BOARD)
        if behind.isdisjoint(watched):
            table.add(seat)
        if hand not in behind:
            own.add(seat)
    return Seen(BOARD not in behind, table, own, everything=False)
