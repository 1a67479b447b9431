"""Every screen that is not a running game's board or hand, at its fullest."""

from dataclasses import replace

from castillo_bot.decks.errors import DeckError
from castillo_bot.engine.cards import Character, Options, Scoring
from castillo_bot.engine.modes import MODES
from castillo_bot.host.ledger import MAX_ALBUM, Figures, Sticker, Tally
from castillo_bot.host.library import MAX_DECKS
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.host.table import NO_GUILD, Seat, Setup, Skill, Status
from castillo_bot.opponents.levels import Level
from castillo_bot.screens import decks, dialogs, standings, tabletop
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.privacy import privacy
from castillo_bot.screens.replays import viewer
from castillo_bot.screens.rules import PAGES, rules
from castillo_bot.screens.scene import Scene
from castillo_bot.store.players import StoredRating
from tests.screens.scenes import dealt, table_of
from tests.screens.source import catalogue

_CLOSED = [status for status in Status if status not in (Status.LOBBY, Status.PLAYING, Status.PAUSED)]
_PERMISSIONS = ("view_channel", "send_messages", "send_messages_in_threads", "embed_links", "attach_files")


def pages(language, names, deck, deck_name):
    """Those with an embed. `names` are four people's."""
    t = texts(language)
    for mode in MODES:
        setup = Setup(mode, Options(False, False, Scoring.COUNT), False, deck_name)
        yield from _lobbies(table_of(mode, names, language, setup=setup, status=Status.LOBBY, started=False))
        yield from _games(table_of(mode, names, language, setup=setup), deck)
    yield from (rules(t, page) for page in PAGES)
    yield privacy(t, 36500, "https://example.test/privacy")
    yield decks.listing(t, [deck_name] * (MAX_DECKS + 1), deck_name, MAX_DECKS)
    yield decks.accepted(t, deck_name, deck)
    best = [StoredRating(n, 1, "", names[n % 4], 0, 0, 99999 - n, 999999) for n in range(standings.RANKING_LENGTH + 1)]
    yield standings.ranking(t, dict.fromkeys(MODES, best[:-1]), dict.fromkeys(MODES, best[-1]))
    yield standings.ranking(t, dict.fromkeys(MODES, ()), dict.fromkeys(MODES))
    yield standings.statistics(t, names[0], _figures(deck), deck)


def notes(language, names, text):
    """Those that are a line or two. `text` is whatever the person typed."""
    t, table = texts(language), table_of("veloz", names, language)
    yield from (dialogs.refused(t, Refusal(no, limit=100000, ms=1500, seconds=3, name=text)) for no in No)
    for key, variables in catalogue(language).items():
        if key.startswith("deck-error-"):
            details = {name: text if name in ("value", "name") else 99 for name in variables}
            yield decks.refused(t, DeckError(key, details, row=99999, column="objetos", suggestion="poción"))
        elif key.startswith("tip-"):
            yield dialogs.tip(t, key)
    yield standings.statistics(t, names[0], Figures(), dealt("veloz").deck)
    yield dialogs.ask_to_stop(Scene(table, t), table.seats[0].user)
    for status in (Status.PLAYING, Status.PAUSED):
        yield dialogs.channel_taken(Scene(replace(table, status=status), t), Setup("observador", deck_name=text[:20]))
    yield tabletop.old_board(table)


def _lobbies(table):
    computers = (Seat(level=Level.DIFICIL),) * 3
    for seats in (table.seats[:1], table.seats[:2], table.seats, table.seats[:1] + computers):
        yield tabletop.board(replace(table, seats=seats, missing_permissions=_PERMISSIONS), None)
        yield tabletop.board(replace(table, seats=seats, guild=NO_GUILD), None)
    yield from (tabletop.board(replace(table, status=status), None) for status in _CLOSED if status != "finished")


def _games(table, deck):
    """Every monster is caught, and something has befallen every seat."""
    game = dealt(table.setup.mode, deck, 4)
    game.caught = [list(deck.monsters[seat::4]) for seat in range(4)]
    rated = [replace(seat, skill_before=Skill(25, 8), skill_after=Skill(999, 1)) for seat in table.seats]
    table = replace(table, seats=(rated[0], replace(rated[1], away=True), replace(rated[2], left=1), rated[3]))
    for status in (Status.PLAYING, Status.PAUSED, *_CLOSED):
        now = replace(table, status=status, missing_permissions=_PERMISSIONS[:-1])
        yield tabletop.board(now, game.view(None))
        yield from (tabletop.hand(now, game.view(seat), seat) for seat in range(3) if game.has_hands)
    over = replace(table, status=Status.FINISHED)
    recent = [replace(over, id=over.id - number) for number in range(25)]
    for step in (0, 9998, 9999):
        yield viewer(Scene(over, texts(table.language)), game.view(None), step, 9999, recent)
    last_computers = (*table.seats[:1], *[Seat(level=Level.DIFICIL)] * 3)
    yield tabletop.board(replace(over, seats=last_computers), game.view(None))


def _figures(deck):
    tally = Tally(games=999999, wins=999999)
    stickers = [Sticker(name=monster.name, emoji=monster.emoji, times=999999) for monster in deck.monsters]
    ids = [*deck.by_id, *map(str, range(MAX_ALBUM - len(stickers)))]
    return Figures(
        by_mode=dict.fromkeys(MODES, tally),
        by_level=dict.fromkeys(Level, tally),
        best_score=1560,
        characters={Character.CARRIE: 1},
        closest_race_ms=1000,
        album={monster: stickers[number % len(stickers)] for number, monster in enumerate(ids)},
    )
