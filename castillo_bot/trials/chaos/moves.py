"""Every move that was shown is in the record exactly once.

At least once: a move that was shown and then lost leaves a message that no position of the record would draw, or one
that goes back. At most once: a move that was made twice has only one press to account for it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from castillo_bot.cogs.payloads import Json, payload_of
from castillo_bot.engine.game import Game
from castillo_bot.engine.moves import Claim
from castillo_bot.engine.shuffles import RecordedShuffler
from castillo_bot.host.refusals import Refusal
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status
from castillo_bot.sandbox import Message
from castillo_bot.screens import tabletop
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen
from castillo_bot.trials.party import LANGUAGE, buttons_of

from .evidence import GameEvidence

_LOBBY = "lobby"


def unrecorded_screens(evidence: GameEvidence, session: Session) -> Iterator[str]:
    table = session.table
    playing = replace(table, status=Status.PLAYING, race=None)
    readers = [seat for seat, each in enumerate(table.seats) if each.user and session.game.has_hands]
    boards: list[Hashable] = [_LOBBY]
    hands: dict[int | None, list[Hashable]] = defaultdict(list)
    for game in _positions(session.game):
        then = table if game.finished else playing
        boards.append(_board_gist(*_parts(tabletop.board(then, game.view(None)))))
        for seat in readers:
            hands[table.seats[seat].user].append(_words(tabletop.hand(then, game.view(seat), seat).body))
    shown = [_LOBBY if "start" in buttons_of(m) else _board_gist(_body(m), m.components) for m in evidence.boards]
    yield from _follow("the board", shown, boards, first=-1)
    by_message: dict[int, list[Message]] = defaultdict(list)
    for write in evidence.hands:
        by_message[write.id].append(write)
    for writes in by_message.values():
        reader = writes[0].only_for or writes[0].channel.recipient
        assert reader
        yield from _follow(f"{reader.name}'s hand", [_words(_body(m)) for m in writes], hands[reader.id], first=0)


def unpressed_moves(evidence: GameEvidence, session: Session) -> Iterator[str]:
    unspent: dict[int | None, list[Press]] = defaultdict(list)
    for pressed in evidence.presses:
        unspent[pressed.user].append(Press.parse(pressed.custom_id))
    screens = SCREENS[session.game.mode]
    for number, (move, game) in enumerate(zip(session.game.moves, _positions(session.game), strict=False), 1):
        seat = session.table.seats[move.seat]
        if seat.level:
            continue
        view, presses = game.view(move.seat), unspent[seat.user]
        for press in presses:
            with suppress(Refusal):
                on_time = isinstance(move, Claim) or press.stamp == game.stamp
                if on_time and screens.move(view, move.seat, press) == move:
                    presses.remove(press)
                    break
        else:
            yield f"move {number}, {move}, has no press of its own"


def _follow(what: str, shown: Sequence[Hashable], possible: Sequence[Hashable], first: int) -> Iterator[str]:
    """Taking the earliest position that fits can never make a later write fail."""
    reached = 0
    for number, gist in enumerate(shown, 1):
        try:
            reached = possible.index(gist, reached)
        except ValueError:
            if gist in possible:
                back = max(place for place, each in enumerate(possible) if each == gist)
                yield f"write {number} of {what} goes back from move {reached + first} to move {back + first}"
            else:
                yield f"write {number} of {what}, after move {reached + first}, shows no position of the record"
            return


def _positions(game: Game) -> Iterator[Game]:
    """One and the same game, as dealt and after each move."""
    again = type(game)(game.deck, game.options, game.seats, RecordedShuffler(game.shuffles))
    yield again
    for move in game.moves:
        again.play(move)
        yield again


def _parts(screen: Screen) -> tuple[str, list[Json]]:
    return screen.body, payload_of(screen).json["components"]


def _body(message: Message) -> str:
    return str(message.embeds[0]["description"]) if message.embeds else message.content


def _board_gist(body: str, rows: list[Json]) -> Hashable:
    buttons = (button for row in rows for button in row["components"])
    return _words(body), tuple((each.get("custom_id"), each.get("label"), str(each.get("emoji"))) for each in buttons)


def _words(body: str) -> str:
    """Less what the moves do not decide: the closing prompt, and the margin of a close race."""
    lines = body.rpartition("\n\n")[0].splitlines()
    return "\n".join(line for line in lines if not line.startswith(_margin_heading()))


@cache
def _margin_heading() -> str:
    """The emoji that the line starts with."""
    return texts(LANGUAGE)("veloz-photo", ms=1, who="").split()[0]
