"""What the players of one recorded game a mode read: the deal, the first move of each kind, and the end.

After a change to a screen or a text, rewrite the stored files and read their diff:

    python -m tests.screens.transcribe
"""

from pathlib import Path

from castillo_bot.engine.modes import MODES
from castillo_bot.engine.records import read_record, replay_steps
from castillo_bot.host.session import view_of
from castillo_bot.screens import tabletop
from castillo_bot.screens.screen import Link, Menu
from tests.screens.scenes import COMPLETE, DECK, at_its_end, in_words, table_of

RECORDS = {"observador": "observador-10", "veloz": "veloz-03", "memorion": "memorion-10"}
CASES = [(mode, language) for mode in MODES for language in COMPLETE]
_HERE = Path(__file__).parent


def stored(mode, language):
    return _HERE / "transcripts" / f"{mode}.{language}.txt"


def transcript(mode, language):
    record = read_record((_HERE.parent / "records" / f"{RECORDS[mode]}.json").read_bytes())
    # Records need no names. Memorión's has ids of its own, so it reads as an uploaded deck does: untranslated.
    for monster, known in zip(record.deck.monsters, DECK.monsters, strict=True):
        monster.name, monster.emoji = known.name, known.emoji
    table, kinds, hands, parts = table_of(mode, record.players, language), set(), set(), []
    for game in replay_steps(record):
        if (kind := _kind(game)) in kinds:
            continue
        kinds.add(kind)
        now, seat = at_its_end(table, game), game.turn or 0
        parts.append(f"===== after move {len(game.moves)}: the board\n{_text(tabletop.board(now, game.view(None)))}")
        if game.has_hands and (hand := tabletop.hand(now, game.view(seat), seat)) not in hands:
            hands.add(hand)
            parts.append(f"----- {record.players[seat]}'s hand\n{_text(hand)}")
        now = in_words(now)
        parts.append(f"----- in words\n{_text(tabletop.hand(now, view_of(now, game, seat), seat))}")
    return "\n\n".join(parts) + "\n"


def _kind(game):
    view = game.view(None)
    if game.finished or not game.moves:
        return game.finished
    if game.mode == "memorion":
        return view.attempt.outcome or (view.attempt.upturned and view.attempt.upturned[-1].effect)
    return type(view.last_event if game.is_race else game.moves[-1])


def _text(screen):
    picture = [f"<{screen.art.name}: {screen.art.alt}>"] if screen.art else []
    rows = [" ".join(map(_control, row)) for row in screen.rows]
    return "\n".join([screen.text, *picture, *rows]).replace("\u00a0", " ")


def _control(control):
    """[Can be pressed], (cannot)."""
    if isinstance(control, Menu):
        return f"[{control.placeholder} ▾]"
    face = f"{control.emoji} {control.label}".strip()
    return f"[{face} ↗]" if isinstance(control, Link) else f"[{face}]" if control.enabled else f"({face})"


if __name__ == "__main__":
    for case in CASES:
        stored(*case).write_text(transcript(*case), encoding="utf-8")
