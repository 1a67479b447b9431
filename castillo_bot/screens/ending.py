"""The board once the game is over."""

from castillo_bot.engine.cards import Scoring
from castillo_bot.engine.game import View
from castillo_bot.host.table import Seat, Status
from castillo_bot.pictures.specs import Place, Podium

from . import setups, words
from .catalogue import Texts
from .modes import SCREENS
from .presses import Ids, Surface
from .scene import Scene
from .screen import GOLD, GREY, Art, Button, Screen, Style, paragraphs

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def verdict(scene: Scene, view: View | None) -> str:
    table, t = scene
    if view is None or table.status is not Status.FINISHED:
        return t(f"ended-{table.status}")
    winners = [scene.who(number) for number, place in enumerate(table.places(view.scores)) if place == 1]
    return t("ended-finished", count=len(winners), who=t.listed(winners))


def ending(scene: Scene, view: View | None) -> Screen:
    table, t = scene
    title = setups.title(t, table.setup.mode)
    if view is None:
        return Screen(title=title, body=paragraphs(verdict(scene, view), t("ended-prompt-new")), colour=GREY)
    finished, scores, places = table.status is Status.FINISHED, view.scores, table.places(view.scores)
    order = sorted(range(len(places)), key=places.__getitem__)
    standings = []
    for number in order:
        seat, score = table.seats[number], scores[number]
        mark = MEDALS.get(places[number], "▫️") if finished else "▫️"
        about = [f"{mark} {scene.who(number)}", t("seat-left") if seat.left else "", _rating_change(t, seat)]
        if view.options.scoring is Scoring.COUNT:
            sums = t("final-count", count=score.total)
        else:
            sums = t("final-sum", points=score.points, bonus=score.bonus, total=score.total)
        caught = f"-# {words.catches(t, view.caught[number])}" if view.caught[number] else ""
        standings.append([" · ".join(filter(None, about)), sums, caught])
    outcome = [verdict(scene, view)]
    if finished:
        outcome = [f"### {outcome[0]}", SCREENS[table.setup.mode].last_move(scene, view)]
    ids = Ids(table.id, Surface.BOARD)
    again = setups.pack(table.setup, [seat.level for seat in table.seats if seat.level])
    buttons = (
        Button(ids("rematch", again), t("final-rematch"), "🔁", Style.MAIN),
        Button(ids("replay"), t("final-replay"), "🎞️"),
    )
    podium = Podium(tuple(Place(scene.name(n), places[n], scores[n].total, view.caught[n]) for n in order))
    return Screen(
        title=title,
        body=paragraphs(outcome, *standings, t("final-prompt")),
        colour=GOLD if finished else GREY,
        rows=(buttons,),
        art=Art(podium, "podio.png", t("alt-podium")) if finished else None,
    )


def _rating_change(t: Texts, seat: Seat) -> str:
    if seat.user is None or not seat.skill_before or not seat.skill_after:
        return ""
    change = seat.skill_after.points - seat.skill_before.points
    return t("final-rating", points=str(seat.skill_after.points), change=f"{change:+}".replace("-", "−"))
