import re
from collections import Counter

import pytest
from fluent.syntax import ast as ftl

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Obj, Tool
from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import Status
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.pictures.colours import _COLOURS
from castillo_bot.refusals import Reason
from castillo_bot.screens.catalogue import (
    BASE_LANGUAGE,
    LANGUAGES,
    Texts,
    language_of,
    mention_commands,
    source_of,
    texts,
)
from castillo_bot.screens.escaping import width
from castillo_bot.screens.rules import PAGES
from tests.cogs.commands import COMMANDS, SERVICE_FAMILIES
from tests.screens.scenes import COMPLETE, table_of
from tests.screens.source import catalogue, entries, literals, requests

every_language = pytest.mark.parametrize("language", COMPLETE)
OPTIONS = [option for command in COMMANDS for option in command.parameters]
CHOICES = {choice.value for option in OPTIONS for choice in option.choices} - set(LANGUAGES)
# The refusals that a seated player of a live game meets.
BRIEF = ["not-your-turn", "too-late", "not-now", "outrun", "too-soon", "locked", "just-appeared", "too-fast", "rated"]
# The keys that the source puts together: each form, and what can fill it.
FAMILIES = {
    "command-{}": [command.name for command in COMMANDS],
    "option-{}": [option.name for option in OPTIONS],
    "choice-{}": CHOICES,
    "mode-{} mode-{}.short mode-{}.pitch mode-{}.in-brief tip-{}": MODES,
    "object-{} object-{}.one object-{}.count": Obj,
    "tool-{} tool-{}.effect": Tool,
    "monster-{} monster-{}.gender": shipped_deck().by_id,
    "colour-{}": [words.split()[0] for words, _, _ in _COLOURS],
    "article-{}": ["the", "to"],
    "level-{} level-{}.about": Level,
    "permission-{}": ["view_channel", "send_messages", "send_messages_in_threads", "create_public_threads"],
    "ban-{}": [Obj.CANDADO, Obj.LLAVE],
    "replay-to-{}": ["first", "back", "next", "jump", "last"],
    "move-{} move-{}.alone": ["draw", "keep", "bury", "hook", "renew", "pass", "go-on"],
    "renewal-{} renewal-{}.alone renewal-{}.about": Renewal,
    "brief-{}": BRIEF,
    "ended-{}": [status for status in Status if not table_of("veloz", status=status).open],
    "no-{}": Reason,
    "rules-{} rules-{}.title": PAGES,
    **SERVICE_FAMILIES,
}
BUILT = {form.format(each) for forms, fillings in FAMILIES.items() for form in forms.split() for each in fillings}
REQUESTS = list(requests(BUILT))
# Tips are returned by one function and shown by another, and a command's texts are looked up by the translator.
PASSED_ON = {key for key in literals() if re.match("(tip|command|option)-", key)}
WANTED = BUILT | PASSED_ON | {key for key, _ in REQUESTS}


@every_language
def test_a_catalogue_parses_and_says_nothing_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    ids = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message))
    assert [key for key, times in ids.items() if times > 1] == []


@every_language
def test_no_message_is_missing(language):
    assert WANTED - catalogue(language).keys() == set()


@every_language
def test_no_message_is_unused(language):
    assert catalogue(language).keys() - WANTED == set()


@every_language
def test_every_variable_is_supplied_wherever_its_message_is_asked_for(language):
    needs = catalogue(language)
    briefs = [(f"brief-{reason}", needs[f"no-{reason}"]) for reason in BRIEF]
    unasked = briefs + [(key, set()) for key in needs.keys() - {key for key, _ in REQUESTS + briefs}]
    assert [(key, needs[key] - given) for key, given in REQUESTS + unasked if needs.get(key, set()) - given] == []


@every_language
def test_a_translation_drops_nothing_but_a_count_that_only_chose_a_plural(language):
    own = catalogue(language)
    dropped = {key: base - own.get(key, base) - {"count"} for key, base in catalogue(BASE_LANGUAGE).items()}
    assert {key: names for key, names in dropped.items() if names} == {}


@every_language
def test_commands_options_and_choices_are_within_discords_limits(language):
    t = texts(language)
    groups = [[f"command-{command.name}" for command in COMMANDS]]
    groups += [[f"option-{option.name}" for option in command.parameters] for command in COMMANDS]
    for keys in groups:
        assert len({t(key) for key in keys}) == len(keys)
        for key in keys:
            assert re.fullmatch(r"[-\w]{1,32}", t(key)), key
            assert t(key) == t(key).lower(), key
            assert 1 <= width(t(f"{key}.about")) <= 100, key
    for key in ("command-castillo", "language-name", *(f"choice-{value}" for value in CHOICES)):
        assert 1 <= width(t(key)) <= 100, key


@every_language
def test_a_command_or_option_that_a_message_mentions_goes_by_its_name_in_that_language(language):
    t = texts(language)
    names = {t(key) for key in BUILT if key.startswith(("command-", "option-", "choice-"))}
    for key, variables in catalogue(language).items():
        for code in re.findall("`([^`]+)`", t(key, **dict.fromkeys(variables, 1))):
            assert set(re.findall(r"[^\W\d]+", code.removeprefix("/castillo"))) <= names, key


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - set(COMPLETE)))
def test_a_partial_catalogue_holds_only_known_messages_with_their_own_variables(language):
    assert not any(isinstance(entry, ftl.Junk) for entry in entries(language))
    assert catalogue(language).items() <= catalogue(BASE_LANGUAGE).items()


def test_latin_american_spanish_has_no_ordenador():
    t, needs = texts("es-419"), catalogue(BASE_LANGUAGE)
    assert [key for key in needs if "ordenador" in t(key, **dict.fromkeys(needs[key], 1)).lower()] == []


def test_no_spanish_text_says_vosotros():
    assert re.findall(r"\w+(?:áis|éis|adme|edme|idme)\b|\bos\b|vuestr\w+|vosotr\w+", source_of("es")) == []


def test_a_spanish_list_ends_with_e_before_the_sound_of_y():
    listed = [texts("es").listed(["Ana", last]) for last in ("**Igor**", "Hilda", "Hierro", "Beto")]
    assert listed == ["Ana e **Igor**", "Ana e Hilda", "Ana y Hierro", "Ana y Beto"]
    assert texts("en").listed(["Ana", "Igor"]) == "Ana and Igor"


def test_plurals_and_articles_agree():
    es, en = texts("es"), texts("en")
    assert [es("stats-tally", wins=n, games=n) for n in (1, 2)] == [
        "1 victoria en 1 partida",
        "2 victorias en 2 partidas",
    ]
    assert [en("stats-tally", wins=n, games=n) for n in (1, 2)] == ["1 win in 1 game", "2 wins in 2 games"]
    assert [es("article-to", gender=gender, name="X") for gender in ("m", "f", "unknown")] == ["al X", "a la X", "a X"]


def test_a_clients_locale_finds_its_catalogue_or_the_fallback():
    assert [language_of(locale) for locale in ("en-GB", "es-419", "xx")] == ["en", "es-419", "es"]
    assert language_of("xx", otherwise="en") == "en"


def test_what_a_translation_lacks_is_said_in_spanish(monkeypatch):
    monkeypatch.setattr(
        "castillo_bot.screens.catalogue.source_of", {"pt": "cancel = Deixar", "es": source_of("es")}.get
    )
    t = Texts("pt")
    assert [t("cancel"), t("back"), t("level-facil.about")] == ["Deixar", "Volver", "Se despista a menudo"]


def test_once_the_commands_id_is_known_its_name_can_be_pressed_by_those_who_type_that_name():
    assert "`/castillo new`" in texts("en")("no-no-game")
    mention_commands(42)
    try:
        assert all("</castillo nueva:42>" in texts(language)("no-no-game") for language in ("es", "es-419"))
        assert "`/castillo new`" in texts("en")("no-no-game")
    finally:
        mention_commands(None)


def test_a_private_text_names_a_button_of_the_board_as_the_board_does():
    assert "Press **Empezar**" in texts("en", "es")("no-not-started")
    assert "Press **Start**" in texts("en")("no-not-started")
