"""What the bot says outside any game: its greeting to a server, and the messages of `castillo doctor`."""

from .catalogue import BASE_LANGUAGE, texts
from .screen import Art, Button, Screen, Style

# A running bot leaves the presses on these ids to `castillo doctor`, which hears them too.
DOCTORS_IDS = "doctor:"
# Discord gives every server's language as English unless it is a community, so it cannot be known.
_LANGUAGES = (BASE_LANGUAGE, "en")


def greeting(language: str | None) -> Screen:
    """`language` is the one that the server chose when the bot was there before."""
    return Screen("\n".join(t("greeting") for t in map(texts, (language,) if language else _LANGUAGES)))


def doctors_question(custom_id: str, art: Art | None) -> Screen:
    button = Button(custom_id, " · ".join(t("doctor-button") for t in map(texts, _LANGUAGES)), "🩺", Style.MAIN)
    return Screen("\n".join(t("doctor-ask") for t in map(texts, _LANGUAGES)), rows=((button,),), art=art)


def doctors_answer() -> Screen:
    return Screen("\n".join(t("doctor-answered") for t in map(texts, _LANGUAGES)))


def doctors_last_word() -> Screen:
    return Screen("\n".join(t("doctor-edited") for t in map(texts, _LANGUAGES)))
