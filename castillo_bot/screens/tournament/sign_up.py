"""A tournament's message until it starts. It is posted again to remind its people, or to give them a new time."""

from castillo_bot.lobbies.choices import Choices
from castillo_bot.screens import setups
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.screen import Row, Screen, countdown, dotted, small, titled
from castillo_bot.tournaments.parts import Phase
from castillo_bot.tournaments.state import CHECK_IN_SECONDS, MAX_ENTRANTS, MIN_ENTRANTS, Tournament

from . import league
from .naming import shown_name, title_of


def sign_up(t: Texts, tournament: Tournament, due: int, rows: tuple[Row, ...]) -> Screen:
    """`due` is the Unix time at which its phase ends."""
    called = tournament.active if tournament.was_moved else tournament.unconfirmed
    users = tuple(tournament.people[each].user for each in called if each in tournament.people)
    others = [each for each in tournament.active if each not in called or each not in tournament.people]
    mentions = " ".join(f"<@{user}>" for user in users)
    names = ", ".join(shown_name(t, tournament, each) for each in others)
    role = _role_to_call(tournament)
    about = [_plan(t, tournament), league.week_line(t, tournament), _when(t, tournament, due)]
    entered = [t("tournament-entered", count=len(tournament.active), fewest=MIN_ENTRANTS, most=MAX_ENTRANTS), names]
    if tournament.was_moved:
        entered.append(mentions and t("tournament-moved", mentions=mentions))
    elif called:
        entered = [t("tournament-confirmed", count=len(others), fewest=MIN_ENTRANTS), names]
        entered.append(t("tournament-unconfirmed", mentions=mentions))
    last = [
        # The mentions need the room.
        "" if users else small(t("league-scoring" if tournament.league else "tournament-scoring")),
        t("tournament-role", role=f"<@&{role}>") if role else "",
        _prompt(t, tournament),
    ]
    return Screen(titled(title_of(t, tournament), about, entered, last), rows=rows, pings=users, ping_role=role)


def _role_to_call(tournament: Tournament) -> int | None:
    """A league's later evenings open as the one before ends, which is no time to call anyone."""
    if tournament.league and tournament.league.week > 1:
        return tournament.role if tournament.phase is Phase.CHECK_IN else None
    return None if tournament.calls else tournament.role


def _plan(t: Texts, tournament: Tournament) -> str:
    setup = tournament.setup
    return dotted(
        t(f"mode-{setup.mode}.short") if tournament.name else "",
        t("tournament-plan", rounds=tournament.round_count, minutes=tournament.round_seconds // 60),
        *setups.variants(t, Choices(setup.mode, setup.options, deck_name=setup.deck_name)),
    )


def _when(t: Texts, tournament: Tournament, due: int) -> str:
    if tournament.phase is Phase.CHECK_IN:
        return t("tournament-starts.soon", time=f"<t:{due}:t>", countdown=countdown(due))
    if at := tournament.starts_at:
        return t("tournament-starts", date=f"<t:{at}:F>", countdown=countdown(at))
    if tournament.is_overdue:
        return t("tournament-starts-when-enough", fewest=MIN_ENTRANTS, countdown=countdown(due))
    return t("tournament-starts-when-ready", countdown=countdown(due))


def _prompt(t: Texts, tournament: Tournament) -> str:
    if tournament.unconfirmed:
        return t("tournament-prompt-confirm")
    if tournament.phase is Phase.SIGN_UP and tournament.starts_at:
        return t("tournament-prompt-join.later", minutes=CHECK_IN_SECONDS // 60)
    return t("tournament-prompt-join")
