import shutil
import subprocess
import sys

from castillo_bot.screens.catalogue import Texts, mention_commands, source_of, texts
from tests.screens.source import PACKAGE

THIRD_LANGUAGE = """
import asyncio
from castillo_bot.app.client import Castillo
from castillo_bot.app.registration import CatalogueTranslator
from castillo_bot.screens.catalogue import language_of, texts
from castillo_bot.screens.rules import rules
from castillo_bot.settings import Settings

async def registered():
    bot = Castillo(Settings(), None)
    await bot.add_features()
    return await bot.tree.get_commands()[0].get_translated_payload(bot.tree, CatalogueTranslator())

payload = asyncio.run(registered())
commands = {command["name"]: command for command in payload["options"]}
print(commands["nueva"]["name_localizations"]["pt-BR"])
print(*(choice["name"] for choice in commands["ajustes"]["options"][0]["choices"] if choice["value"] == "pt-BR"))
print(rules(texts(language_of("pt-BR")), "scoring").text.split()[2])
"""


def test_a_third_language_is_one_new_file(tmp_path):
    locales = shutil.copytree(PACKAGE, tmp_path / "castillo_bot") / "screens/locales"
    text = (locales / "en.ftl").read_text(encoding="utf-8")
    for english, portuguese in {"= English": "= Brasileiro", "= new\n": "= nova\n", "= Scoring": "= Pontos"}.items():
        text = text.replace(english, portuguese)
    (locales / "pt-BR.ftl").write_text(text, encoding="utf-8")
    ran = subprocess.run([sys.executable, "-c", THIRD_LANGUAGE], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.split() == ["nova", "Brasileiro", "Pontos"], ran.stderr


def test_a_command_can_be_pressed_only_by_those_who_know_it_by_its_base_name():
    mention_commands(42)
    assert all("</castillo nueva:42>" in texts(language)("no-no-game") for language in ("es", "es-419"))
    assert "`/castillo new`" in texts("en")("no-no-game")


def test_a_text_that_a_language_lacks_names_commands_as_its_readers_type_them(monkeypatch):
    sources = {"it": "command-nueva = nuova", "es": source_of("es")}
    monkeypatch.setattr("castillo_bot.screens.catalogue.source_of", sources.get)
    mention_commands(42)
    t = Texts("it")
    assert "`/castillo nuova`" in t("no-no-game")
    assert "</castillo mesa:42>" in t("no-bad-button")
