"""Nothing that a rival can see tells whether Indy or Lara has kept a linterna or has none."""

from dataclasses import replace
from random import Random

import pytest

from castillo_bot.engine.cards import Character, Obj
from castillo_bot.engine.moves import Choose, Discard, IllegalMove, Pass, Renew
from castillo_bot.engine.records import read_record, replay, write_record
from castillo_bot.engine.shuffles import RandomShuffler
from castillo_bot.host import alarms, play
from castillo_bot.host.play import Dealer
from castillo_bot.host.session import Session, restore, view_of
from castillo_bot.host.thinking import randomness_for
from castillo_bot.host.timing import Timing
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.renewal import Renewal, standing_move
from castillo_bot.screens import tabletop
from castillo_bot.store import games
from tests.decks.sample import SAMPLE
from tests.engine.positions import cards
from tests.host.tables import next_move, started, stop
from tests.screens.scenes import NAMES, dealt, in_words, table_of

DEALER = Dealer(Timing(), Random(0), RandomShuffler(Random(0)))
HUNGRY = replace(SAMPLE.monsters[0], id="hungry", needs=(Obj.LINTERNA, Obj.LINTERNA), no_llave=False)


def about_to_discard(hand, rival="data", pile="pocion libro cadena amuleto", **seat):
    """Indy, in seat 0, has drawn, and holds a llave that he is about to discard besides these four cards."""
    game = dealt("observador", seats=3)
    third = "yu" if rival != "data" else "marty"
    for number, character in enumerate(["indy", rival, third]):
        game.play(Choose(number, Character(character)))
    game.hands[0], game.pile, game.discards = cards(f"{hand} llave"), cards(pile), cards("libro*3")
    table = table_of("observador", NAMES[:3])
    table.edit_seat(0, **seat)
    return Session(table, SAMPLE, game)


def seen_by_rivals(session):
    """Their screens in every form, what a computer among them is given, and how long the table waits."""
    table, game, seen = session.table, session.game, []
    for look in (table, in_words(table)):
        seen += [tabletop.hand(look, view_of(look, game, seat), seat) for seat in (1, 2)]
    session.watch = session.watch._replace(running=True)
    seen += [game.view(seat) for seat in (None, 1, 2)]
    seen += [tabletop.board(table, game.view(None)), game.events, randomness_for(session, 1).random()]
    return [*seen, alarms.next_alarm(session, Timing()), session.steps, table.turns]


@pytest.mark.parametrize("rival", ["data", "marty", "elliot"])
@pytest.mark.parametrize("pile", ["pocion libro cadena amuleto", ""], ids=["a pile", "a reshuffle"])
@pytest.mark.parametrize(
    "seat",
    [
        {"renewal": Renewal.NEVER},
        {"renewal": Renewal.UNLESS_NEEDED},
        {"renewal": Renewal.ASK},
        {"renewal": Renewal.ASK, "away": True},
        *({"level": level, "user": None} for level in Level),
    ],
    ids=str,
)
def test_keeping_a_linterna_and_having_none_look_the_same(seat, pile, rival, monkeypatch):
    monkeypatch.setattr(play, "choose_move", lambda view, *_: Pass(view.seat))
    sessions = [about_to_discard(f"{card} libro*3", rival, pile, **seat) for card in ("linterna", "cadena")]
    for session in sessions:
        session.game.table[0] = HUNGRY
        DEALER.move(session, Discard(0, Obj.LLAVE), 5)
    assert seen_by_rivals(sessions[0]) == seen_by_rivals(sessions[1])
    if seat == {"renewal": Renewal.ASK}:
        assert [session.game.legal_moves(0) for session in sessions] == [[Renew(0), Pass(0)], [Pass(0)]]
        for session in sessions:
            DEALER.move(session, Pass(0), 9)
        assert seen_by_rivals(sessions[0]) == seen_by_rivals(sessions[1])
    assert [session.game.turn for session in sessions] == [1, 1]
    assert [session.game.moves[4:] for session in sessions] == [[Pass(0)], []]


@pytest.mark.parametrize("level", Level)
def test_a_computer_makes_the_choice_in_the_same_write(level):
    session = about_to_discard("linterna libro*3", level=level, user=None)
    DEALER.move(session, Discard(0, Obj.LLAVE), 5)
    assert (session.game.turn, session.game.moves[-1] in (Renew(0), Pass(0))) == (1, True)


@pytest.mark.parametrize(
    ("choice", "hand", "hungry", "move"),
    [
        (Renewal.UNLESS_NEEDED, "linterna libro*3", "nowhere", Renew),
        (Renewal.UNLESS_NEEDED, "linterna libro*3", "table", Pass),
        (Renewal.UNLESS_NEEDED, "linterna*2 libro*2", "table", Renew),
        (Renewal.UNLESS_NEEDED, "linterna libro*3", "a rival", Renew),
        (Renewal.UNLESS_NEEDED, "linterna llave libro*2", "a rival", Pass),
        (Renewal.ALWAYS, "linterna libro*3", "table", Renew),
        (Renewal.NEVER, "linterna libro*3", "nowhere", Pass),
    ],
)
def test_a_monster_needs_a_linterna_only_beyond_the_free_one(choice, hand, hungry, move):
    game = about_to_discard(hand).game
    game.table[:] = [replace(HUNGRY, needs=(Obj.LINTERNA, Obj.LIBRO))] * len(game.table)
    {"table": game.table, "a rival": game.caught[1], "nowhere": []}[hungry].append(HUNGRY)
    game.play(Discard(0, Obj.LLAVE))
    assert standing_move(game.view(0), choice) == move(0)


def test_with_no_linterna_there_is_nothing_to_trade_and_no_other_move():
    game = about_to_discard("cadena libro*3").game
    game.play(Discard(0, Obj.LLAVE), bluff=True)
    for move in (Renew(0), Discard(0, Obj.LIBRO), Pass(1)):
        with pytest.raises(IllegalMove):
            game.play(move)
    assert game.bluffing


async def test_at_every_question_the_game_loads_as_it_was_and_its_record_replays_if_it_ends_there(new_host):
    host, bluffs = await new_host(), 0
    game = (await started(host, "observador")).table.id
    await host.set_renewal(game, 1, Renewal.ASK)
    session = await host.change(game, lambda draft, now: host.dealer.move(draft, Choose(0, Character.LARA), now))
    while not session.game.finished:
        session = await host.change(game, lambda draft, now: host.dealer.move(draft, next_move(draft.game), now))
        loaded = restore(await games.load(host.database, game)).game
        assert [loaded.view(seat) for seat in (0, 1)] == [session.game.view(seat) for seat in (0, 1)]
        if session.game.bluffing:
            bluffs += 1
            cut_short = session.draft()
            cut_short.end_bluff()
            assert replay(read_record(write_record(cut_short.game, ["A", "B"]))).view(1) == cut_short.game.view(1)
    assert bluffs > 3
    assert replay(read_record(write_record(session.game, ["A", "B"]))).scores == session.game.scores


async def test_a_game_that_is_stopped_at_a_question_is_stored_as_its_record_has_it(new_host):
    host = await new_host()
    game = (await started(host, "observador")).table.id
    await host.set_renewal(game, 1, Renewal.ASK)
    session = await host.change(game, lambda draft, now: host.dealer.move(draft, Choose(0, Character.LARA), now))
    while not session.game.bluffing:
        session = await host.change(game, lambda draft, now: host.dealer.move(draft, next_move(draft.game), now))
    await stop(host, game, 99, moderator=True)
    stored = restore(await games.load(host.database, game)).game
    assert (stored.turn, stored.moves) == (1, session.game.moves)
