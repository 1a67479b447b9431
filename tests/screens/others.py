"""Every screen that is not a running game's board or hand, at its fullest."""

from dataclasses import replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

from castillo_bot.club.agenda import Agenda
from castillo_bot.club.bulletins import MonthsEnd, Morning
from castillo_bot.club.turnout import Week
from castillo_bot.daily.dailies import Tally
from castillo_bot.daily.streaks import History
from castillo_bot.daily.terms import Daily
from castillo_bot.decks.errors import DeckError
from castillo_bot.engine.cards import Character, Options, Scoring
from castillo_bot.engine.modes import MODES
from castillo_bot.host.exits import Exit
from castillo_bot.host.table import Invitation, Seat, Skill, Status
from castillo_bot.host.terms import Terms, Waits
from castillo_bot.library import MAX_DECKS
from castillo_bot.lobbies.choices import Choices
from castillo_bot.lobbies.opening import TableRequest
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Moment, Reason, Refusal
from castillo_bot.screens import (
    daily,
    decks,
    dialogs,
    gathering,
    leaving,
    moderation,
    my_tables,
    options,
    standings,
    tabletop,
    wishes,
)
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.club import agenda, bulletins, door
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.lobby import ask_to_start
from castillo_bot.screens.preferences import preferences
from castillo_bot.screens.privacy import privacy
from castillo_bot.screens.replays import viewer
from castillo_bot.screens.rules import PAGES, rules
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.seat_menu import seat_menu
from castillo_bot.screens.server_settings import Overview, server_settings
from castillo_bot.screens.standings import Period, Selection
from castillo_bot.screens.statistics import statistics
from castillo_bot.screens.tournament.dialogs import listed_line
from castillo_bot.standings.figures import MAX_ALBUM, Figures, Sticker, WinCount
from castillo_bot.standings.stakes import Stakes
from castillo_bot.store import servers
from castillo_bot.store.dailies import Listed
from castillo_bot.store.moderation import Action, Deed
from castillo_bot.store.players import Preferences
from castillo_bot.store.seasons import Champion, Excerpt, Ranked
from castillo_bot.store.tournaments import Trophy
from castillo_bot.store.wishes import Wish
from castillo_bot.tournaments.state import Tournament
from tests.screens.scenes import LINK, closed, dealt, table_of
from tests.screens.source import catalogue

_CLOSED = [status for status in Status if status not in (Status.LOBBY, Status.PLAYING, Status.PAUSED)]
_PERMISSIONS = ("view_channel", "send_messages", "send_messages_in_threads", "attach_files")
_DAILY = Daily(date(2026, 9, 30), 1 << 31, -999, 9999, -999)
_NUMBERS = {"limit": 100000, "ms": 1500, "seconds": 3}
_OUTLOOK = {"points": [12] * 4, "round": 1, "rounds": 7, "cancelled": False, "message": 1 << 62}
_TOURNAMENT = Terms("tournament", {"tournament": 1, "channel": 1 << 62, "outlook": _OUTLOOK}, Waits(share=7200))


def pages(language, names, deck, deck_name):
    """The long ones. `names` are four people's."""
    t = texts(language)
    for mode in MODES:
        choices = Choices(mode, Options(False, False, Scoring.COUNT), False, deck_name)
        terms = choices.terms(pool=1, solo=False, lasting=True)
        table = table_of(mode, names, language, setup=choices.setup, terms=terms)
        yield from _lobbies(replace(table, status=Status.LOBBY, started=False))
        yield from _games(table, deck)
    yield from (rules(t, page) for page in PAGES)
    yield privacy(t, 36500, "https://example.test/privacy")
    yield decks.listing(t, [deck_name] * (MAX_DECKS + 1), deck_name, MAX_DECKS)
    yield from decks.accepted(t, deck_name, deck)
    best = [Ranked(n + 1, names[n % 4], 99999 - n, 999999, 99990 + n) for n in range(standings.RANKING_LENGTH + 1)]
    for selection in map(Selection, (Period.MONTH, Period.ALL_TIME)):
        yield standings.ranking(t, selection, "2026-09", dict.fromkeys(MODES, Excerpt(best[:-1], best[-1])), 99999, 1)
        yield standings.ranking(t, selection, "2026-09", dict.fromkeys(MODES, Excerpt()), 0, None)
    past = [Champion("2026-09", each.name, each.points) for each in best]
    yield standings.champions(t, Selection(Period.CHAMPIONS), dict.fromkeys(MODES, past), 1)
    listed = [Listed(n + 1, names[n % 4], -999 - n, -999) for n in range(standings.RANKING_LENGTH + 1)]
    yield from (daily.table_of_day(t, _DAILY.day, each, listed[-1].user, 0) for each in (listed, []))
    yield from _club(t, table, best, listed)
    yield statistics(
        t,
        names[0],
        _figures(deck),
        deck,
        [Trophy(1, "veloz", 2e9), Trophy(1, "veloz", 2e9, 1)] * 999,
        Tally(9999, -999, 9999),
    )


def notes(language, names, text):
    """Those that are a line or two. `text` is whatever the person typed."""
    t, table = texts(language), table_of("veloz", names, language)
    yield from (
        dialogs.refused(
            t,
            Refusal(
                no,
                limit=100000,
                ms=1500,
                seconds=3,
                until=Moment(1 << 31),
                name=text,
                default=text,
                who=text,
                places=text,
            ),
        )
        for no in Reason
    )
    for key, variables in catalogue(language).items():
        if key.startswith("deck-error-"):
            details = {name: text if name in ("value", "name") else 99 for name in variables}
            yield decks.refused(t, DeckError(key, details, row=99999, column="objetos", suggestion="poción"))
    yield statistics(t, names[0], Figures(), dealt("veloz").deck)
    of_tournament = replace(table, terms=_TOURNAMENT)
    for stakes in Stakes:
        yield leaving.ask(t, of_tournament, Exit(table.seats[0].user, for_everyone=True), stakes, again=True)
    yield leaving.left(t, of_tournament)
    yield from _moderation(t, of_tournament)
    for status in (Status.PLAYING, Status.PAUSED):
        yield gathering.channel_taken(
            Scene(replace(table, status=status), t),
            TableRequest(Choices("observador", deck_name=text[:20]), invited=[Invitation(1 << 62)] * 3),
            LINK,
            thread=True,
            alone=True,
        )
    yield options.panel(Scene(replace(table, status=Status.LOBBY), t), table.opener, ["castillo", "x" * 20])
    listed = [
        my_tables.Listed(replace(table, id=table.id - n), 0, LINK, 1 << 62, True, 1 << 31, n > 5) for n in range(12)
    ]
    yield my_tables.tables(t, listed, everywhere=True)
    yield my_tables.choice(t, listed, t("tables-hand"))
    yield seat_menu(t, table, table.opener)
    yield ask_to_start(t, replace(table, invited=(Invitation(1 << 62),) * 3), table.opener)
    yield gathering.thread_for(t, names[0], Choices.at(table))[0]
    yield gathering.deck_gone(t, TableRequest(Choices("observador", deck_name=text[:20]), rematch_of=1 << 62), "x" * 20)
    yield tabletop.old_board(table)
    yield from _club_notes(t)
    yield gathering.only_private(t, Choices.at(table))
    yield from (dialogs.needs_bot(t, reason, LINK) for reason in (Reason.SERVER_ONLY, Reason.DAYS_NEED_BOT))


def _club(t, table, ranked, listed):
    big = 1 << 62
    tables = [replace(table, id=big - number, spot=big) for number in range(7)]
    lobbies = [replace(each, status=Status.LOBBY, started=False, seats=each.seats[:3]) for each in tables]
    event = Tournament(big, big, big, t.language, table.setup, 7, 7200, 45, name=ranked[0].name, message=big)
    wish = Wish(big, big, big, 1, 2e9, 2e9)
    seen = Agenda(lobbies, tables, [event] * 3, [wish, wish._replace(by_days=0)])
    own = [my_tables.Listed(each, 0, LINK, big, True, 1 << 31, True) for each in tables]
    visitor = door.Visitor(own, [listed_line(t, event, 1 << 31)], History(_DAILY.day, [], set(), set()), wish)
    yield from (door.for_everyone(t, seen), door.for_visitor(t, visitor, seen), door.modes(t))
    yield from (door.rivals(t, mode, has_others=True) for mode in MODES)
    yield from (agenda.tables(t, seen, page, {each.id: LINK for each in tables}) for page in range(4))
    yield wishes.question(t, wish, seen.wishes)
    yield bulletins.post(t, Morning(_DAILY.day, listed, {each.user: 9999 for each in listed}))
    champions = [Champion("2026-09", each.name, each.points) for each in ranked]
    yield bulletins.post(t, MonthsEnd("2026-09", dict.fromkeys(MODES, champions), dict.fromkeys(MODES, ranked)))


def _club_notes(t):
    big = 1 << 62
    yield wishes.noted(t, Wish(big, big, big, 1, 2e9, 2e9), LINK)
    yield bulletins.reminder(t, 9999, 1 << 31)
    now = datetime(2027, 1, 1, tzinfo=ZoneInfo("America/North_Dakota/New_Salem"))
    yield preferences(t, Preferences(), now, has_zone=True, reminded=True)
    overview = Overview(servers.Preferences("en", None, big), now, big, _PERMISSIONS[:2], Week(99999, 99999))
    yield server_settings(t, overview, muted=True, offers_home=True)


def _moderation(t, table):
    big = 1 << 62
    deeds = [Deed(big, big, 2e9, action, big, big, big, big, 2e9) for action in Action]
    games = [replace(table, id=table.id - number) for number in range(15)]
    yield moderation.overview(t, moderation.Deeds(deeds, 1, 9), table, games, done=True)
    yield moderation.overview(t, moderation.Deeds([]), None, [])
    yield moderation.person(t, big, 2e9, games, games)
    yield moderation.ask_to_unseat(t, table, big, big - 1, again=True)
    yield moderation.ask_to_void(t, table)
    yield from (moderation.ask_to_bar(t, big, hours) for hours in moderation.BAR_HOURS)
    yield from (ask(t, big) for ask in (moderation.ask_to_lift, moderation.ask_to_unrank))


def _lobbies(table):
    computers = (Seat(level=Level.DIFICIL),) * 3
    for seats in (table.seats[:1], table.seats[:2], table.seats, table.seats[:1] + computers):
        yield tabletop.board(replace(table, seats=seats), None, Framing(obstacles=_PERMISSIONS))
        yield tabletop.board(replace(table, seats=seats, terms=Terms(solo=True)), None)
    yield from (tabletop.board(replace(table, status=status), None) for status in _CLOSED if status != "finished")


def _games(table, deck):
    """Every monster is caught, and something has befallen every seat."""
    game = dealt(table.setup.mode, deck, 4)
    game.caught = [list(deck.monsters[seat::4]) for seat in range(4)]
    rated = [replace(seat, skill_before=Skill(25, 8), skill_after=Skill(999, 1)) for seat in table.seats]
    table = replace(table, seats=(rated[0], replace(rated[1], away=True), replace(rated[2], left=1), rated[3]))
    for status in (Status.PLAYING, Status.PAUSED, *_CLOSED):
        now, framing = closed(table, game, status), Framing(LINK, _PERMISSIONS[:-1])
        yield tabletop.board(now, game.view(None), framing)
        yield from (tabletop.hand(now, game.view(seat), seat, framing) for seat in range(3) if game.has_hands)
        private = replace(now, terms=_DAILY.terms(""))
        yield tabletop.private_table(private, game.view(0 if now.open else None), 0, Framing(in_server=True))
        yield tabletop.board(replace(now, terms=_TOURNAMENT), game.view(None), framing)
    yield daily.shared(replace(table, terms=_DAILY.terms("")), game.view(None), [0, 1] * 20, in_server=True)
    yield tabletop.board(replace(table, gathering=True), game.view(None))
    over = closed(table, game)
    recent = [replace(over, id=over.id - number) for number in range(25)]
    for step in (0, 9998, 9999):
        yield viewer(Scene(over, texts(table.language)), game.view(None), step, 9999, recent)
    last_computers = (*table.seats[:1], *[Seat(level=Level.DIFICIL)] * 3)
    yield tabletop.board(closed(replace(table, seats=last_computers), game), game.view(None))


def _figures(deck):
    tally = WinCount(games=999999, wins=999999)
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
