"""What keeps the bot from drawing somewhere, and what can be done about it.

An obstacle is a missing permission, by discord.py's name for it, or one of the causes here. They are stored.
"""

from .catalogue import Texts

PRIVATE_THREAD, LOCKED_THREAD, AUTOMOD, REFUSED = "private_thread", "locked_thread", "automod", "refused"
UPLOADS_LIMITED = "uploads_limited"
CAUSES = (PRIVATE_THREAD, LOCKED_THREAD, AUTOMOD, REFUSED, UPLOADS_LIMITED)
# With these the game goes on in words.
ONLY_PICTURES = frozenset({"attach_files", UPLOADS_LIMITED})
DMS_CLOSED = "dms_closed"
DMS_TOO_FAST = "dms_too_fast"
DMS_REFUSED = "dms_refused"
NO_DMS = frozenset({DMS_CLOSED, DMS_TOO_FAST, DMS_REFUSED})


def explain(t: Texts, obstacles: tuple[str, ...]) -> str:
    """One line, for the gravest; empty if there is nothing to say."""
    if names := [t(f"permission-{name}") for name in obstacles if name not in (*CAUSES, *ONLY_PICTURES)]:
        return t("missing-permissions", count=len(names), names=t.listed(names))
    return next((t(f"obstacle-{cause}") for cause in CAUSES if cause in obstacles), "")


def explain_dms(t: Texts, obstacles: tuple[str, ...]) -> str:
    if DMS_CLOSED in obstacles:
        return t("dms-closed")
    return t("dms-too-fast" if DMS_TOO_FAST in obstacles else "dms-refused")
