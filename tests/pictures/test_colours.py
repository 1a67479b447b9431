from itertools import combinations
from math import dist

import pytest

from castillo_bot.pictures.colours import paint_of
from castillo_bot.pictures.specs import colour_mark


@pytest.mark.parametrize(
    ("word", "mark"),
    [("morado", "🟣"), ("PÚRPURA", "🟣"), (" Red ", "🔴"), ("Marrón", "🟤"), ("marron", "🟤"), ("moho", ""), ("", "")],
)
def test_a_colour_word_has_its_mark_whatever_its_case_or_accents(word, mark):
    assert colour_mark(word) == mark


def test_an_unknown_colour_is_unlike_the_known_ones_and_other_unknown_ones():
    words = ["morado", "verde", "azul", "naranja", "rojo", "moho", "sangre", "红色"]
    assert all(dist(paint_of(one), paint_of(other)) > 30 for one, other in combinations(words, 2))


def test_an_unknown_colour_has_the_same_paint_in_every_process():
    assert paint_of("Móho") == paint_of("moho") == (138, 224, 24)


def test_a_shade_is_painted_as_a_darker_or_lighter_form_of_its_colour():
    dark, plain, light = map(paint_of, ("verde esmeralda", "verde", "Verde pálido"))
    assert sum(dark) < sum(plain) < sum(light)
    assert all(max(paint) == paint[1] for paint in (dark, light))
