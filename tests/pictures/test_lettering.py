import random

import pytest

from castillo_bot.pictures.lettering import fit


def lines(label):
    return ["".join(run.text for run in line) for line in label.lines]


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("¡Ñandú  pingüino!", ["¡Ñandú pingüino!"]),
        ("Jose\u0301\nLuis", ["José Luis"]),
        ("Żółć Đặng", ["Zółc Ðang"]),
        ("𝓜𝓪𝔁 Ｂ", ["Max B"]),
        ("꧁ Ana ꧂", ["Ana"]),
        ("Ana さくら", ["Ana"]),
        ("Иван 🐻", ["🐻"]),
        ("Дмитрий_x", []),
        ("さくら", []),
        ("\u200b\u202e\0", []),
    ],
)
def test_text_is_reduced_to_what_can_be_drawn(text, drawn):
    assert lines(fit(text, 1000, 30)) == drawn


@pytest.mark.parametrize("emoji", ["🔍", "🗝️", "🇪🇸", "👧🏿", "👨‍👩‍👧", "1️⃣"])
def test_an_emoji_among_letters_is_drawn_whole(emoji):
    [line] = fit(f"a{emoji}b", 1000, 30).lines
    assert [(run.text, run.is_emoji) for run in line] == [("a", False), (emoji, True), ("b", False)]


def test_a_long_name_shrinks_then_wraps_then_is_cut_short():
    shrunk = fit("Hombre lobo", 170, 30, wrap=True)
    assert (lines(shrunk), shrunk.size) == (["Hombre lobo"], 26)
    assert lines(fit("El Gran Señor Tenebroso", 170, 30, wrap=True)) == ["El Gran Señor", "Tenebroso"]
    assert lines(fit("W" * 24, 170, 30, wrap=True)) == ["W" * 8, "W" * 7 + "…"]


def test_any_text_fits_its_width_at_a_legible_size():
    dice = random.Random(7)
    for _ in range(60):
        text = "".join(dice.choices("WWmil  é_я字🔥\u200d\u0301﷽", k=dice.randrange(33)))
        width = dice.randrange(90, 200)
        label = fit(text, width, 30, wrap=dice.random() < 0.5)
        assert label.width <= width, text
        assert label.size >= 18, text
