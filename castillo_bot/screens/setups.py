"""A game's set-up: in words, and packed into the id of a button that opens another like it."""

import re
from collections.abc import Sequence

from castillo_bot.engine.cards import Options, Scoring
from castillo_bot.library import SHIPPED
from castillo_bot.lobbies.choices import Choices, Rhythm
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Reason, Refusal

from .catalogue import Texts
from .escaping import escaped
from .modes import SCREENS

_PACKED = re.compile(r"([a-z]+)\.([01]{4})([td]?)\.([0-2]{0,3})\.(.*)")
_LEVELS = list(Level)
_RHYTHMS = {Rhythm.RAPIDA: "", Rhythm.TRANQUILA: "t", Rhythm.DIAS: "d"}


def title(t: Texts, mode: str) -> str:
    return f"{SCREENS[mode].emoji} {t(f'mode-{mode}')}"


def variants(t: Texts, choices: Choices) -> list[str]:
    """Only what departs from the usual game."""
    options = choices.options
    notes = [
        choices.rhythm is not Rhythm.RAPIDA and t(f"rhythm-{choices.rhythm}.short"),
        not options.abilities and t("variant-no-abilities"),
        not options.keys and t("variant-no-keys"),
        options.scoring is Scoring.COUNT and t("variant-count"),
        choices.deck_name not in ("", SHIPPED) and t("variant-deck", name=escaped(choices.deck_name)),
    ]
    return [note for note in notes if note]


def pack(choices: Choices, computers: Sequence[Level] = ()) -> str:
    options = choices.options
    flags = (options.abilities, options.keys, options.scoring is Scoring.COUNT, choices.friendly)
    levels = "".join(str(_LEVELS.index(level)) for level in computers)
    digits = "".join(str(int(flag)) for flag in flags)
    return f"{choices.mode}.{digits}{_RHYTHMS[choices.rhythm]}.{levels}.{choices.deck_name}"


def unpack(packed: str) -> tuple[Choices, list[Level]]:
    found = _PACKED.fullmatch(packed)
    if not found or found[1] not in SCREENS:
        raise Refusal(Reason.BAD_BUTTON)
    abilities, keys, count, friendly = (flag == "1" for flag in found[2])
    options = Options(abilities, keys, Scoring.COUNT if count else Scoring.POINTS)
    rhythm = next(each for each, letter in _RHYTHMS.items() if letter == found[3])
    return Choices(found[1], options, friendly, found[5], rhythm), [_LEVELS[int(digit)] for digit in found[4]]
