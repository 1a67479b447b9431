"""Tables and games to draw, and ways to read what is drawn."""

import re
from dataclasses import replace
from random import Random

from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.engine.cards import TOOL_OF, Obj, Options
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.observador import Phase
from castillo_bot.engine.shuffles import RandomShuffler
from castillo_bot.host.ending import result_of
from castillo_bot.host.table import Seat, Setup, Status, Table
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move
from castillo_bot.sandbox import limits
from castillo_bot.screens import tabletop
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Button, Link, Menu
from tests.decks.sample import SAMPLE

DECK = SAMPLE
# Any other language may lean on these.
COMPLETE = ("es", "en")
NAMES = ("Ana", "Bruno", "Carla", "Diego")
# The longest that Discord allows, in the characters that grow most when escaped or counted in UTF-16.
LONG_NAMES = ("*" * 32, "👹" * 32, "غ" + "_" * 31, "𝕎" * 31 + "`")
BIG_ID = (1 << 63) - 1
LINK = f"https://discord.com/channels/{BIG_ID}/{BIG_ID}/{BIG_ID}"
TOOLS = frozenset({"hint", "rules", "hand", "resume", "hurry", "renewal", "review"})
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


def table_of(mode, names=NAMES[:2], language="es", **changes):
    seats = tuple(Seat(BIG_ID - number, name, language) for number, name in enumerate(names))
    table = Table(BIG_ID, BIG_ID, language, Setup(mode), BIG_ID, seats, 0, Status.PLAYING, True)
    return replace(table, **changes)


def in_words(table):
    return replace(table, seats=tuple(replace(seat, words=True) for seat in table.seats))


def at_its_end(table, game):
    return closed(table, game) if game.finished else table


def closed(table, game, status=Status.FINISHED):
    """With its result, as if its people had made their own moves."""
    seats = tuple(replace(seat, attendance=replace(seat.attendance, has_moved=True)) for seat in table.seats)
    over = replace(table, seats=seats, status=status)
    return over if over.open else replace(over, result=result_of(over, game))


def dealt(mode, deck=DECK, seats=2, seed=0, options=None):
    return MODES[mode](deck, options or Options(), seats, RandomShuffler(Random(seed)))


def played(game, seed=0, most=150):
    """Yields the one game as dealt and after each move. A fifth of the moves are made at random."""
    rng = Random(seed)
    yield game
    while not game.finished and len(game.moves) < most:
        seat = rng.randrange(game.seats) if game.turn is None else game.turn
        sound = rng.random() < 0.8 and choose_move(game.view(seat), game.events, Level.NORMAL, rng)
        game.play(sound or rng.choice(game.legal_moves(seat)))
        yield game


def acting(hand, table, rivals=(), character=None, deck=DECK, seats=2):
    """An Observador game in which seat 0 has drawn. Cards are given by id; `rivals` is what the others have caught."""
    game = dealt("observador", deck, seats, options=Options(abilities=False))
    game.hands[0] = [Obj(card) for card in hand]
    game.table = [deck.by_id.get(monster) for monster in table]
    for number, monster in enumerate(rivals):
        game.caught[1 + number % (seats - 1)].append(deck.by_id[monster])
    game.monster_pile = [monster for monster in deck.monsters if monster.id not in (*table, *rivals)]
    game.characters[0], game.tools[0], game.phase = character, TOOL_OF.get(character), Phase.ACT
    return game


def controls(screen):
    return [control for row in screen.rows for control in row if not isinstance(control, Link)]


def live(screen):
    return [control for control in controls(screen) if isinstance(control, Button) and control.enabled]


def press_of(button):
    return Press.parse(button.id)


def presses(screen):
    """All that can be done on it, less what makes no move."""
    chosen = [
        Press.parse(menu.id, choice.value)
        for menu in controls(screen)
        if isinstance(menu, Menu)
        for choice in menu.choices
    ]
    return [press for press in [*map(press_of, live(screen)), *chosen] if press.verb not in TOOLS]


def explore(table, view, **framing):
    """Every page of a hand that its buttons lead to, and every move offered on them."""
    screens, pages, moves = SCREENS[table.setup.mode], [None], set()
    drawn = []
    for page in pages:
        drawn.append(tabletop.hand(table, view, view.seat, Framing(LINK, page=page, **framing)))
        for press in presses(drawn[-1]):
            assert press.stamp == view.stamp or press.verb == "claim"
            if press.verb not in screens.page_verbs:
                moves.add(screens.move(view, view.seat, press))
            elif press not in pages:
                pages.append(press)
    return drawn, moves


def breaches(screen):
    """Discord's limits, with lengths in UTF-16 units."""
    message = _widened(payload_of(screen, b"png").json)
    names = [file["filename"] for file in message["attachments"]]
    long_alt = [file for file in message["attachments"] if len(file.get("description", "")) > 1024]
    return [*limits.breaches(message["content"], [], message["components"], names), *long_alt]


def _widened(part):
    match part:
        case str():
            return _ASTRAL.sub(lambda found: found[0] * 2, part)
        case list():
            return [_widened(each) for each in part]
        case dict():
            return {key: value if key == "emoji" else _widened(value) for key, value in part.items()}
    return part
