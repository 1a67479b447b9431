import shutil
import subprocess
import sys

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
