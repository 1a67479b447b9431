"""What is stored about a person, and what they can do about it."""

from .catalogue import Texts
from .presses import dialog
from .screen import Button, Link, Screen, Style, small, titled


def privacy(t: Texts, keep_days: int, policy_url: str) -> Screen:
    harmless: tuple[Button | Link, ...] = (
        Button(dialog("export"), t("privacy-export"), "📦", Style.MAIN),
        *([Link(policy_url, t("privacy-policy"))] if policy_url else []),
    )
    erase = Button(dialog("erase"), t("privacy-erase"), "🗑️", Style.BAD)
    kept = t("privacy-kept", days=keep_days)
    text = titled(
        t("privacy-title"), [t("privacy-stored"), small(kept), small(t("privacy-limits")), t("privacy-prompt")]
    )
    return Screen(text, rows=(harmless, (erase,)))
