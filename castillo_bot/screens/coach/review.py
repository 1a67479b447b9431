"""A review's first page: the chart, where the result came from, and the mistakes to open."""

from collections.abc import Mapping
from statistics import median

from babel.numbers import format_decimal

from castillo_bot.coach.habits import Missed, Reflexes
from castillo_bot.coach.review import Mistake, Review
from castillo_bot.engine.cards import Deck
from castillo_bot.engine.game import View
from castillo_bot.pictures.specs import Chart
from castillo_bot.screens import vocabulary
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.presses import dialog
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.screen import Art, Button, Screen, Style, dotted, in_rows, paragraphs, small, titled
from castillo_bot.screens.why import act, percent

_MOST_CAPTIONS = 8
# As many as a line of text can hold, and a listener can follow.
_MOST_TOLD = 12
_MOST_MISSED = 3
_BARS = "▁▂▃▄▅▆▇█"


def summary(scene: Scene, deck: Deck, review: Review, positions: Mapping[int, View]) -> Screen:
    """`positions` has its seat's view before each mistake, by the move's number."""
    t = scene.t
    if not review.curve:
        return scene.render.finished(Screen(titled(_title(scene), t("review-no-moves"))))
    art = _chart(t, review) if scene.look is Look.PICTURES else None
    lines = [
        "" if art else _curve_in_text(scene, review),
        *(_reflexes(t, deck, review.reflexes) if review.reflexes else [_shares(t, review)]),
        _recall(t, review),
        small(t("review-stand-in", count=review.stand_in_turns)) if review.stand_in_turns else "",
    ]
    mistakes = [_mistake_line(scene, each, positions[each.number]) for each in review.mistakes]
    verdict = [*mistakes, t("review-prompt")] if mistakes else [t("review-flawless")]
    buttons = [mistake_button(t, scene.table.id, each, turn_name(t, each.turn)) for each in review.mistakes]
    text = titled(_title(scene), lines, [*verdict, small(t("review-chart")) if art else ""])
    return scene.render.finished(Screen(text, rows=tuple(in_rows(buttons)), art=art))


def progress(scene: Scene, judged: int, moves: int) -> Screen:
    """Its button is for when the bot has stopped, or can no longer edit it."""
    t = scene.t
    state = t("review-progress", done=judged, total=moves) if judged else t("review-progress.waiting")
    again = Button(dialog("summary", game=scene.table.id), t("review-refresh"), "🔄")
    return scene.render.finished(Screen(titled(_title(scene), paragraphs([state])), rows=((again,),)))


def turn_name(t: Texts, turn: int) -> str:
    return t("review-turn", turn=turn)


def mistake_button(t: Texts, game: int, mistake: Mistake, label: str) -> Button:
    return Button(dialog("mistake", mistake.number, game), label, style=Style.MAIN)


def _title(scene: Scene) -> str:
    return "🎓 " + dotted(scene.t("review-title"), scene.t(f"mode-{scene.table.setup.mode}.short"))


def _mistake_line(scene: Scene, mistake: Mistake, view: View) -> str:
    t = scene.t
    turn = turn_name(t, mistake.turn)
    return t("review-mistake", turn=turn, act=act(scene, view, mistake.played), loss=percent(t, mistake.loss))


def _shares(t: Texts, review: Review) -> str:
    share = round(review.share_of_luck, 2)
    cards = t("review-cards" if review.luck >= 0 else "review-cards.against", share=percent(t, share))
    return paragraphs([cards, t("review-own", share=percent(t, 1 - share)) if share < 1 else ""])


def _recall(t: Texts, review: Review) -> str:
    if not (recall := review.recall):
        return ""
    return t("review-recall", flips=recall.flips, shown=recall.of_shown, count=recall.misses)


def _reflexes(t: Texts, deck: Deck, reflexes: Reflexes) -> list[str]:
    lines = [t("review-race", count=reflexes.catches, wrong=reflexes.wrong_claims)]
    if times := reflexes.reactions_ms:
        lines.append(t("review-reaction", median=_seconds(t, median(times)), best=_seconds(t, min(times))))
    named = [_missed(t, deck, each) for each in reflexes.missed[:_MOST_MISSED]]
    lines.append(t("review-missed", count=len(reflexes.missed), monsters=t.listed(named) if named else ""))
    return lines


def _missed(t: Texts, deck: Deck, missed: Missed) -> str:
    wait = t("review-moves", count=missed.moves) if missed.ms is None else _seconds(t, missed.ms)
    return f"{vocabulary.in_sentence(t, deck.by_id[missed.monster])['the']} ({wait})"


def _seconds(t: Texts, ms: float) -> str:
    return format_decimal(ms / 1000, "0.0", t.language.replace("-", "_")) + f"{vocabulary.GLUE}s"


def _points(t: Texts, review: Review) -> list[tuple[str, float]]:
    """Each with its caption."""
    points = [(str(point.turn), point.win) for point in review.curve]
    return points if review.result is None else [*points, (t("review-end"), review.result)]


def _thinned(points: list[tuple[str, float]], most: int) -> list[tuple[str, float]]:
    """Evenly spaced, and with the last."""
    return points[:: -1 - (len(points) - 1) // most][::-1]


def _chart(t: Texts, review: Review) -> Art:
    points = _points(t, review)
    captioned = _thinned(points, _MOST_CAPTIONS)
    turns = [point.turn for point in review.curve]
    picture = Chart(
        tuple(chance for _, chance in points),
        tuple(point[0] if point in captioned else "" for point in points),
        (percent(t, 1), percent(t, 0.5), percent(t, 0)),
        tuple(turns.index(mistake.turn) for mistake in review.mistakes),
    )
    return Art(picture, "revision.png", _curve_in_words(t, review))


def _curve_in_words(t: Texts, review: Review) -> str:
    told = [f"{turn}: {percent(t, chance)}" for turn, chance in _thinned(_points(t, review), _MOST_TOLD)]
    return t("review-curve", chances="; ".join(told))


def _curve_in_text(scene: Scene, review: Review) -> str:
    t = scene.t
    if scene.in_words:
        return _curve_in_words(t, review)
    chances = [chance for _, chance in _thinned(_points(t, review), 2 * _MOST_TOLD)]
    return t("review-curve", chances="`" + "".join(_BARS[round(each * (len(_BARS) - 1))] for each in chances) + "`")
