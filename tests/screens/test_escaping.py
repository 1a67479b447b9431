"""A name shows as typed, pings no one and breaks no layout."""

import re
import string
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.engine.cards import Deck
from castillo_bot.engine.modes import MODES
from castillo_bot.screens import notices, tabletop
from castillo_bot.screens.escaping import clipped, escaped, plain, width
from castillo_bot.screens.framing import Framing, Hint
from tests.decks.strategies import NASTY_NAMES
from tests.screens import others
from tests.screens.scenes import COMPLETE, DECK, at_its_end, controls, dealt, explore, in_words, played, table_of

# Punctuation that means nothing in Discord's markdown.
HARMLESS = set("!\"$%&',;=?^{}")
DIRECTION_CONTROLS = "\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
MARKED = "Q*_Z"


def as_shown(markdown):
    return re.sub(r"\\(\W|_)", r"\1", markdown.strip("\u2068\u2069"))


@pytest.mark.parametrize(
    "name", [*NASTY_NAMES, "@here", "<@&1>", "discord.gg/x", "1. one", "- dash", ":ghost:", "👨‍👩‍👧"]
)
def test_a_name_shows_as_typed_with_no_markup_left_alive(name):
    assert as_shown(escaped(name)) == name
    assert set(re.sub(r"\\.", "", escaped(name))) & set(string.punctuation) <= HARMLESS


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(st.characters() | st.sampled_from(string.punctuation + string.whitespace + DIRECTION_CONTROLS)))
def test_any_text_becomes_one_visible_line_that_steers_nothing(text):
    shown = plain(text)
    assert shown.splitlines() == [shown.strip()]
    assert not set(shown) & set(DIRECTION_CONTROLS)
    assert as_shown(escaped(text)) == shown


def test_a_right_to_left_name_cannot_turn_the_rest_of_its_line_around():
    assert escaped("\u202eabc\u2069") == "abc"
    assert escaped("שלום\u2069") == "\u2068שלום\u2069"


def test_a_tower_of_accents_is_cut_down():
    assert plain("a" + "\u0301" * 30 + "b") == "a\u0301\u0301\u0301b"


def test_a_clipped_label_splits_no_character():
    assert (clipped("👹👹👹", 4), clipped("👹👹", 4), width("👹a")) == ("👹…", "👹👹", 3)


def screens_with_marked_names(language):
    names = [f"{MARKED}{number}" for number in range(4)]
    monsters = (replace(each, name=MARKED, colour=MARKED, emoji="") for each in DECK.monsters)
    deck = Deck(DECK.objects, tuple(monsters))
    yield from others.pages(language, names, deck, MARKED)
    yield from others.notes(language, names, MARKED)
    for mode in MODES:
        table = table_of(mode, names, language)
        for game in played(dealt(mode, deck, seats=4), most=80):
            yield tabletop.board(at_its_end(table, game), game.view(None))
            if game.turn is not None:
                view = game.view(game.turn)
                hint = Hint(game.turn, view.moves[0])
                yield tabletop.board(table, game.view(None), Framing(pictures=False, remark=hint))
                yield from explore(in_words(table), view, remark=hint)[0]
                for pictures in (True, False) if game.has_hands else ():
                    yield from explore(table, view, pictures=pictures)[0]


@pytest.mark.parametrize("language", COMPLETE)
def test_every_screen_escapes_names_once_in_its_text_never_in_its_labels_and_pings_no_one(language):
    spellings, labels = set(), set()
    for screen in screens_with_marked_names(language):
        spellings |= set(re.findall(r"Q\S*?Z", screen.text))
        for control in controls(screen):
            for each in getattr(control, "choices", [control]):
                labels |= set(re.findall(r"Q\S*?Z", f"{each.label} {getattr(each, 'description', '')}"))
        assert payload_of(screen).json["allowed_mentions"] == {"parse": []}
    assert (spellings, labels) == ({r"Q\*\_Z"}, {MARKED})


def test_a_reminder_pings_its_player_alone():
    table = table_of("observador", ["@everyone", "<@1>"])
    message, user = payload_of(notices.reminder_in_channel(table, 1)).json, str(table.seats[1].user)
    assert message["allowed_mentions"] == {"parse": [], "users": [user]}
    assert re.findall(r"@(\w+)", message["content"]) == [user]
