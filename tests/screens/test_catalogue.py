import re
import shutil
import subprocess
import sys
from collections import Counter
from unittest.mock import Mock

import pytest
from fluent.syntax import ast as ftl

from castillo_bot.cogs.commands import CastilloCommands
from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Obj, Tool
from castillo_bot.engine.memorion import Effect
from castillo_bot.engine.modes import MODES
from castillo_bot.host.refusals import No
from castillo_bot.host.table import Status
from castillo_bot.opponents.levels import Level
from castillo_bot.pictures.colours import _COLOURS
from castillo_bot.screens.catalogue import BASE_LANGUAGE, LANGUAGES, language_of, texts
from castillo_bot.screens.escaping import width
from castillo_bot.screens.rules import PAGES
from tests.screens.scenes import table_of
from tests.screens.source import PACKAGE, catalogue, entries, literals, requests

every_language = pytest.mark.parametrize("language", LANGUAGES)
COMMANDS = CastilloCommands(Mock()).commands
OPTIONS = [option for command in COMMANDS for option in command.parameters]
CHOICES = {choice.value for option in OPTIONS for choice in option.choices} - set(LANGUAGES)
# The keys that the source puts together: each form, and what can fill it.
FAMILIES = {
    "command-{}": [command.name for command in COMMANDS],
    "option-{}": [option.name for option in OPTIONS],
    "choice-{}": CHOICES,
    "mode-{} mode-{}.short mode-{}.pitch tip-{}": MODES,
    "object-{} object-{}.one": Obj,
    "tool-{} tool-{}.effect": Tool,
    "monster-{} monster-{}.gender": shipped_deck().by_id,
    "colour-{}": [words.split()[0] for words, _, _ in _COLOURS],
    "article-{}": ["the", "to"],
    "level-{} level-{}.about": Level,
    "permission-{}": ["view_channel", "send_messages", "send_messages_in_threads", "embed_links"],
    "move-{}": ["draw", "bury", "hook", "renew", "pass"],
    "memorion-flip-{}": [effect.name.lower() for effect in Effect],
    "memorion-{}-place memorion-{}-monster": ["hunt", "swap"],
    "ended-{}": [status for status in Status if not table_of("veloz", status=status).open],
    "no-{}": No,
    "rules-{} rules-{}.title": PAGES,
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
    unasked = [(key, set()) for key in needs.keys() - {key for key, _ in REQUESTS}]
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


def test_plurals_and_articles_agree():
    es, en = texts("es"), texts("en")
    assert [es("stats-tally", wins=n, games=n) for n in (1, 2)] == [
        "1 victoria en 1 partida",
        "2 victorias en 2 partidas",
    ]
    assert [en("stats-tally", wins=n, games=n) for n in (1, 2)] == ["1 win in 1 game", "2 wins in 2 games"]
    assert [es("article-to", gender=gender, name="X") for gender in ("m", "f", "unknown")] == ["al X", "a la X", "a X"]


def test_a_clients_locale_finds_its_catalogue_or_the_fallback():
    assert [language_of(locale) for locale in ("en-GB", "es-419", "xx")] == ["en", "es", "es"]
    assert language_of("xx", otherwise="en") == "en"


THIRD_LANGUAGE = """
import asyncio, discord
from unittest.mock import Mock
from castillo_bot.cogs.commands import CastilloCommands
from castillo_bot.cogs.registration import CatalogueTranslator
from castillo_bot.screens.catalogue import language_of, texts
from castillo_bot.screens.rules import rules

tree = discord.app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
payload = asyncio.run(CastilloCommands(Mock()).get_translated_payload(tree, CatalogueTranslator()))
commands = {command["name"]: command for command in payload["options"]}
print(commands["nueva"]["name_localizations"]["pt-BR"])
print(*(choice["name"] for choice in commands["ajustes"]["options"][0]["choices"] if choice["value"] == "pt-BR"))
print(rules(texts(language_of("pt-BR")), "scoring").title[2:])
"""


def test_a_third_language_is_one_new_file(tmp_path):
    locales = shutil.copytree(PACKAGE, tmp_path / "castillo_bot") / "screens/locales"
    text = (locales / "en.ftl").read_text(encoding="utf-8")
    for english, portuguese in {"= English": "= Brasileiro", "= new\n": "= nova\n", "= Scoring": "= Pontos"}.items():
        text = text.replace(english, portuguese)
    (locales / "pt-BR.ftl").write_text(text, encoding="utf-8")
    ran = subprocess.run([sys.executable, "-c", THIRD_LANGUAGE], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.split() == ["nova", "Brasileiro", "Pontos"], ran.stderr
