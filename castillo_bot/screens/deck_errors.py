"""Why a deck was refused, in words."""

from collections.abc import Callable

from castillo_bot.decks.errors import DeckError

from .catalogue import texts


def explain(error: DeckError, language: str, quote: Callable[[str], str]) -> str:
    """`quote` makes the file's own text safe wherever this is shown."""
    t = texts(language)
    details = {name: quote(value) if isinstance(value, str) else value for name, value in error.details.items()}
    place = []
    if error.row is not None:
        place.append(t("deck-row", row=str(error.row)))
    if error.column is not None:
        place.append(t("deck-column", column=quote(error.column)))
    where = ", ".join(place)
    parts = [where and f"{where[0].upper()}{where[1:]}:", t(error.message_id, **details)]
    if error.suggestion:
        parts.append(t("deck-did-you-mean", word=quote(error.suggestion)))
    return " ".join(filter(None, parts))
