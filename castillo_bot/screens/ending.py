"""The board once the game is over."""

from collections.abc import Sequence

from castillo_bot.engine.game import View
from castillo_bot.host.table import Seat, Status
from castillo_bot.lobbies.choices import Choices
from castillo_bot.pictures.specs import Podium, Tower

from . import setups, vocabulary
from .catalogue import Texts
from .escaping import clipped
from .modes import SCREENS
from .presses import Ids, Surface
from .scene import Look, Scene
from .screen import LONGEST_ALT, Art, Button, Link, Screen, Style, dotted, fitted, paragraphs, small, titled

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def verdict(scene: Scene, view: View | None) -> str:
    table, t = scene.table, scene.t
    if view is None or table.status is not Status.FINISHED:
        return t(f"ended-{table.status}")
    winners = [scene.who(number) for number, place in enumerate(table.places(view.scores)) if place == 1]
    return t("ended-finished", count=len(winners), who=t.listed(winners))


def never_dealt(scene: Scene) -> Screen:
    t = scene.t
    return Screen(titled(setups.title(t, scene.table.setup.mode), [verdict(scene, None), t("ended-prompt-new")]))


def ending(scene: Scene, view: View, prompt: str, onward: Button | Link) -> Screen:
    """`prompt` and `onward` say what comes next."""
    finished = scene.table.status is Status.FINISHED
    art = podium(scene, view) if finished and scene.look is Look.PICTURES else None
    lines = [*results(scene, view), *([] if art else scene.seats_catches(view)), prompt]
    replay = Button(Ids(scene.table.id, Surface.BOARD)("replay"), scene.t("final-replay"), "🎞️")
    return Screen(fitted(paragraphs(lines)), rows=((onward, replay),), art=art)


def results(scene: Scene, view: View) -> list[str]:
    """How it ended, and a line for each seat, best first."""
    table, t = scene.table, scene.t
    finished, scores = table.status is Status.FINISHED, view.scores
    lines = [verdict(scene, view)]
    if finished:
        lines = [small(SCREENS[table.setup.mode].last_move(scene, view)), f"### {lines[0]}"]
    for place, number in _ranked(scene, view):
        seat, score = table.seats[number], scores[number]
        if not scene.scored:
            total = t("final-count", count=score.total)
        elif score.bonus:
            total = t("final-sum", points=score.points, bonus=score.bonus, total=score.total)
        else:
            total = t("final-points", total=score.total)
        mark = MEDALS.get(place, "👻") if finished else "▫️"
        left = t("seat-left") if seat.left else ""
        lines.append(dotted(f"{mark} {scene.who(number)}", total, left, _rating_change(scene, seat)))
    return lines


def rematch_button(scene: Scene, ids: Ids) -> Button:
    again = setups.pack(Choices.at(scene.table), [seat.level for seat in scene.table.seats if seat.level])
    return Button(ids("rematch", again), scene.t("final-rematch"), "🔁", Style.MAIN)


def _ranked(scene: Scene, view: View) -> list[tuple[int, int]]:
    """Each place and its seat."""
    return sorted((place, number) for number, place in enumerate(scene.table.places(view.scores)))


def podium(scene: Scene, view: View) -> Art:
    towers = [Tower(scene.name(n), place, view.score(n).total, view.caught[n]) for place, n in _ranked(scene, view)]
    return podium_of(scene.t, towers)


def podium_of(t: Texts, towers: Sequence[Tower]) -> Art:
    alt = t("alt-podium", towers=". ".join(_tower_in_words(t, tower) for tower in towers))
    return Art(Podium(tuple(towers)), "podio.png", clipped(alt, LONGEST_ALT))


def _tower_in_words(t: Texts, tower: Tower) -> str:
    caught = t.listed([vocabulary.name_of(t, monster) for monster in tower.monsters])
    return f"{tower.name}, {t('points.long', points=tower.total)}" + (caught and f": {caught}")


def _rating_change(scene: Scene, seat: Seat) -> str:
    if seat.user is None or not seat.skill_before or not seat.skill_after:
        return ""
    change = seat.skill_after.points - seat.skill_before.points
    return scene.t("final-rating", points=str(seat.skill_after.points), change=f"{change:+}".replace("-", "−"))
