"""The board once the game is over."""

from collections.abc import Sequence

from castillo_bot.engine.game import View
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.scoring import Score
from castillo_bot.host.table import Seat, Status
from castillo_bot.host.terms import NO_POOL
from castillo_bot.lobbies.choices import Choices
from castillo_bot.opponents.chances.estimate import can_be_judged
from castillo_bot.pictures.specs import Podium, Tower
from castillo_bot.standings.cap import GAMES_A_DAY

from . import setups, vocabulary, wishes
from .catalogue import Texts
from .escaping import clipped
from .marks import MEDALS, place_mark
from .modes import SCREENS
from .presses import ANYONES, Ids, Surface
from .scene import Look, Scene
from .screen import LONGEST_ALT, Art, Button, Link, Screen, Style, dotted, fitted, paragraphs, small, titled


def verdict(scene: Scene) -> str:
    table = scene.table
    t = scene.t
    if table.status not in (Status.FINISHED, Status.CONCEDED) or table.result is None:
        return t(f"ended-{table.status}", count=0, who="")
    winners = [scene.who(number) for number in table.result.winners]
    return t(f"ended-{table.status}", count=len(winners), who=t.listed(winners))


def counted(scene: Scene) -> str:
    """Whether it counted, and if not, why."""
    why = scene.table.outcome.uncounted
    if why is None:
        return scene.t("counted.provisional" if any(seat.provisional for seat in scene.table.seats) else "counted")
    return scene.t(f"uncounted-{why}", catches=MODES[scene.table.setup.mode].catches_to_count, games=GAMES_A_DAY)


def never_dealt(scene: Scene) -> Screen:
    t = scene.t
    table = scene.table
    title = setups.title(t, table.setup.mode)
    if table.status is Status.EXPIRED and table.terms.pool != NO_POOL:
        return Screen(titled(title, [verdict(scene), t("wish-after-lobby")]), rows=((wishes.offer(t, ANYONES),),))
    return Screen(titled(title, [verdict(scene), t("ended-prompt-new")]))


def ending(scene: Scene, view: View, prompt: str, onward: Button | Link) -> Screen:
    """`prompt` and `onward` say what comes next."""
    art = podium(scene, view) if has_podium(scene) else None
    lines = [*results(scene, view), *([] if art else scene.seats_catches(view)), small(counted(scene)), prompt]
    replay = Button(Ids(scene.table.id, Surface.BOARD)("replay"), scene.t("final-replay"), "🎞️")
    return Screen(
        fitted(paragraphs(lines)), rows=((onward, *review_button(scene, view, Surface.BOARD), replay),), art=art
    )


def results(scene: Scene, view: View) -> list[str]:
    """How it ended, and a line for each seat, best first."""
    table = scene.table
    result = table.outcome
    lines = [verdict(scene)]
    if table.status is Status.FINISHED:
        lines = [small(SCREENS[table.setup.mode].last_move(scene, view)), f"### {lines[0]}"]
    has_winner = table.status in (Status.FINISHED, Status.CONCEDED) or any(finish.won for finish in result.seats)
    for place, number in _ranked(scene):
        forfeit = result.seats[number].forfeit
        mark = "🏳️" if forfeit else MEDALS.get(place, "👻") if has_winner else "▫️"
        if scene.in_words and has_winner:
            mark = place_mark(scene.t, place, words=True)
        why = scene.t(f"forfeit-{forfeit}") if forfeit else ""
        change = _rating_change(scene, table.seats[number], won=result.seats[number].won)
        lines.append(dotted(f"{mark} {scene.who(number)}", _total(scene, view.score(number)), why, change))
    return lines


def _total(scene: Scene, score: Score) -> str:
    if not scene.scored:
        return scene.t("final-count", count=score.total)
    if score.bonus:
        return scene.t("final-sum", points=score.points, bonus=score.bonus, total=score.total)
    return scene.t("final-points", total=score.total)


def rematch_button(scene: Scene, ids: Ids) -> Button:
    again = setups.pack(Choices.at(scene.table), [seat.level for seat in scene.table.seats if seat.level])
    return Button(ids("rematch", again), scene.t("final-rematch"), "🔁", Style.MAIN)


def review_button(scene: Scene, view: View, surface: Surface) -> tuple[Button, ...]:
    """None for a mode that the coach does not know."""
    button = Button(Ids(scene.table.id, surface).lasting("review"), scene.t("review-open"), "🎓")
    return (button,) if can_be_judged(view) else ()


def _ranked(scene: Scene) -> list[tuple[int, int]]:
    """Each place and its seat."""
    return sorted((finish.place, number) for number, finish in enumerate(scene.table.outcome.seats))


def has_podium(scene: Scene) -> bool:
    table = scene.table
    return table.status is Status.FINISHED and bool(table.outcome.winners) and scene.look is Look.PICTURES


def podium(scene: Scene, view: View) -> Art:
    towers = [Tower(scene.name(n), place, view.score(n).total, view.caught[n]) for place, n in _ranked(scene)]
    return podium_of(scene.t, towers)


def podium_of(t: Texts, towers: Sequence[Tower]) -> Art:
    alt = t("alt-podium", towers=". ".join(_tower_in_words(t, tower) for tower in towers))
    return Art(Podium(tuple(towers)), "podio.png", clipped(alt, LONGEST_ALT))


def _tower_in_words(t: Texts, tower: Tower) -> str:
    caught = t.listed([vocabulary.name_of(t, monster) for monster in tower.monsters])
    return f"{tower.name}, {t('points.long', points=tower.total)}" + (caught and f": {caught}")


def _rating_change(scene: Scene, seat: Seat, *, won: bool) -> str:
    if seat.user is None or not seat.skill_before or not seat.skill_after:
        return ""
    change = seat.skill_after.points - seat.skill_before.points
    points = rating_text(seat.skill_after.points, provisional=seat.provisional)
    figures = f"{points} ({change:+})".replace("-", "−")
    if scene.in_words:
        return scene.t("final-rating", figures=figures)
    chart = "📉" if change < 0 else "📈" if won and change else "📊"
    return f"{chart} {figures}".replace(" ", vocabulary.GLUE)


def rating_text(points: int, *, provisional: bool) -> str:
    return f"{points}?" if provisional else str(points)
