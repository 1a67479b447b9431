"""Private questions and short answers about a table."""

from castillo_bot.host.refusals import Refusal

from .catalogue import Texts
from .escaping import escaped
from .presses import dialog
from .screen import Button, Screen, Style


def refused(t: Texts, refusal: Refusal) -> Screen:
    details = {name: escaped(value) if isinstance(value, str) else value for name, value in refusal.details.items()}
    return Screen(t(f"no-{refusal.reason}", **details))


def question(t: Texts, text: str, yes_id: str, yes_label: str) -> Screen:
    """The way out has the last row, where a second click on the button that led here lands."""
    return Screen(text, rows=((Button(yes_id, yes_label, style=Style.BAD),), (Button(dialog("cancel"), t("cancel")),)))
