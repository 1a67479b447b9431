"""Private questions and short answers about a table."""

from castillo_bot.refusals import Moment, Reason, Refusal

from .catalogue import Texts
from .escaping import escaped
from .presses import dialog
from .screen import Button, Link, Screen, Style, fitted, paragraphs


def refused(t: Texts, refusal: Refusal) -> Screen:
    details = {name: _shown(value) for name, value in refusal.details.items()}
    return Screen(t(f"no-{refusal.reason}", **details))


def _shown(detail: int | str) -> int | str:
    if isinstance(detail, Moment):
        return f"<t:{detail:d}:f>"
    return escaped(detail) if isinstance(detail, str) else detail


def needs_bot(t: Texts, reason: Reason, invite_link: str) -> Screen:
    """In a server that has the bot's commands, but not the bot."""
    text = t("needs-bot-for-days" if reason is Reason.DAYS_NEED_BOT else "needs-bot")
    return Screen(text, rows=((Link(invite_link, t("add-bot"), "🏰"),),))


def question(t: Texts, text: str, yes_id: str, yes_label: str) -> Screen:
    """The way out has the last row, where a second click on the button that led here lands."""
    return Screen(text, rows=((Button(yes_id, yes_label, style=Style.BAD),), (Button(dialog("cancel"), t("cancel")),)))


def to_copy(t: Texts, post: Screen, *, hidden: bool) -> Screen:
    """For a post that nobody else got. `hidden` if Discord showed it to its sender alone, rather than refusing it."""
    return Screen(fitted(paragraphs(t("post-failed.hidden" if hidden else "post-failed"), post.text)))
