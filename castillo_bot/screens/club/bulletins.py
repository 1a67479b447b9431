"""What the bot says first: a home channel's posts, which mention nobody, and the reminder of a streak."""

from castillo_bot.club.bulletins import MORNING_LINES, Bulletin, MonthsEnd, Morning
from castillo_bot.screens import daily
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.dates import day_name, month_name
from castillo_bot.screens.marks import place_mark, signed, winners_named
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import ANYONES
from castillo_bot.screens.screen import Button, Screen, Style, countdown, dotted, small, titled
from castillo_bot.screens.standings import Period, Selection, listed_name

from .door import home_button

# For all the modes together, so that the post fits a phone.
_RANKED_LINES = 9


def post(t: Texts, bulletin: Bulletin) -> Screen:
    return _morning(t, bulletin) if isinstance(bulletin, Morning) else _months_end(t, bulletin)


def mark_of(t: Texts, bulletin: Bulletin) -> str:
    """The id of a button that this post has, and no other message."""
    return home_button(t, bulletin.name).id


def _morning(t: Texts, morning: Morning) -> Screen:
    listed = morning.listed
    lines = [
        dotted(
            daily.listed_line(t, each, listed, listed_name(t, each.name)),
            t("morning-streak", days=morning.streaks[each.user]),
        )
        for each in listed[:MORNING_LINES]
    ]
    unshown = len(listed) - len(lines)
    footer = dotted(t("daily-par", par=signed(listed[0].par)), t("morning-more", count=unshown) if unshown else "")
    text = titled(t("morning-title", day=day_name(t, morning.day)), [*lines, small(footer)], t("morning-prompt"))
    rows = [(daily.play_button(t), home_button(t, morning.name))]
    return Screen(text, rows=(*rows, (daily.table_button(t, morning.day),)) if unshown else tuple(rows))


def _months_end(t: Texts, end: MonthsEnd) -> Screen:
    blocks = []
    for mode, champions in end.champions.items():
        names = [f"**{listed_name(t, each.name)}**" for each in champions]
        ranked = [
            dotted(
                f"{place_mark(t, each.place, words=False, medal=bool(each.points))} {listed_name(t, each.name)}",
                t("ranking-figures", points=each.points, games=each.games),
            )
            for each in end.rankings[mode][: _RANKED_LINES // len(end.champions)]
        ]
        crowned = t("month-champion", mode=t(f"mode-{mode}.short"), who=winners_named(t, names), count=len(champions))
        blocks += [f"{SCREENS[mode].emoji} {crowned}", *ranked]
    whole = ANYONES.lasting("ranking", Selection(Period.MONTH, month=end.month))
    buttons = Button(whole, t("month-ranking"), "🏆", Style.MAIN), home_button(t, end.name)
    return Screen(titled(t("month-title", month=month_name(t, end.month)), [*blocks, t("month-prompt")]), (buttons,))


def reminder(t: Texts, streak: int, ends_at: int) -> Screen:
    stop = Button(ANYONES.lasting("unremind"), t("streak-reminder-stop"), "🔕")
    return Screen(t("streak-reminder", days=streak, when=countdown(ends_at)), rows=((daily.play_button(t),), (stop,)))
