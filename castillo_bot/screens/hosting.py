"""What the bot says outside any game: its greeting to a server, and the messages of `castillo doctor`."""

from .catalogue import BASE_LANGUAGE, texts
from .presses import ANYONES
from .screen import Art, Button, Screen, Style

# A running bot leaves the presses on these ids to `castillo doctor`, which hears them too.
DOCTORS_IDS = "doctor:"
# Discord gives every server's language as English unless it is a community, so it cannot be known.
_LANGUAGES = (BASE_LANGUAGE, "en")


def greeting(language: str | None) -> Screen:
    """`language` is the one that the server chose when the bot was there before."""
    voices = [texts(each) for each in ((language,) if language else _LANGUAGES)]
    play = Button(ANYONES.lasting("modes"), " · ".join(t("door-play") for t in voices), "🎲", Style.MAIN)
    home = Button(ANYONES.lasting("sethome"), " · ".join(t("home-offer") for t in voices), "🏠")
    return Screen("\n".join(t("greeting") for t in voices), rows=((play,), (home,)))


def doctors_question(custom_id: str, art: Art | None) -> Screen:
    button = Button(custom_id, " · ".join(t("doctor-button") for t in map(texts, _LANGUAGES)), "🩺", Style.MAIN)
    return Screen("\n".join(t("doctor-ask") for t in map(texts, _LANGUAGES)), rows=((button,),), art=art)


def doctors_answer() -> Screen:
    return Screen("\n".join(t("doctor-answered") for t in map(texts, _LANGUAGES)))


def doctors_last_word() -> Screen:
    return Screen("\n".join(t("doctor-edited") for t in map(texts, _LANGUAGES)))
