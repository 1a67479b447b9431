"""The face of each kind of card. Sizes are twice what a phone shows."""

from castillo_bot.engine.cards import TOOL_OF, Monster, Obj, Tool
from castillo_bot.pictures.canvas import GOLD, MOON, NIGHT, STONE, WALL, WHITE, Canvas, ink_on, mix
from castillo_bot.pictures.colours import Rgb, paint_of
from castillo_bot.pictures.lettering import fit
from castillo_bot.pictures.specs import (
    CHARACTER_EMOJI,
    OBJECT_EMOJI,
    TOOL_EMOJI,
    Card,
    CharacterCard,
    Height,
    MonsterCard,
    ObjectCard,
)

_RADIUS, _RIM = 14, 4
# Under this width a card has no room for large letters, nor for all its needs in a line.
_NARROW = 140
_SPECIAL = {
    Obj.POCION: (34, 122, 84),
    Obj.MOCHILA: (176, 58, 66),
    Obj.CANDADO: (158, 96, 24),
    Obj.LLAVE: (36, 106, 176),
}
_TOOL_PAINT = {
    Tool.LUPA: (40, 168, 176),
    Tool.MOCHILA_GRANDE: (226, 96, 132),
    Tool.LINTERNA: (232, 160, 48),
    Tool.GANCHO: (112, 124, 232),
}


def face(card: Card | None, width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    match card:
        case MonsterCard() if height == Height.STRIP:
            _wide_monster(canvas, card)
        case MonsterCard():
            _upright_monster(canvas, card)
        case ObjectCard():
            _object(canvas, card)
        case CharacterCard():
            _character(canvas, card)
        case None:
            _blank(canvas, WALL, NIGHT)
            canvas.silhouette(width // 2, height // 2, "🕸️", min(width, height) // 2, WALL)
    return canvas


def _blank(canvas: Canvas, rim: Rgb, inside: Rgb) -> None:
    canvas.box(0, 0, canvas.width, canvas.height, rim, _RADIUS)
    canvas.box(_RIM, _RIM, canvas.width - _RIM, canvas.height - _RIM, inside, _RADIUS - _RIM)


def _moonrise(canvas: Canvas, x: int, y: int, diameter: int, emoji: str, sky: Rgb) -> None:
    canvas.disc(x, y, diameter * 9 // 8 // 2 * 2, mix(sky, MOON, 0.3))
    canvas.disc(x, y, diameter, MOON)
    canvas.emoji(x, y, emoji, diameter * 3 // 4)


def _wall(canvas: Canvas, top: int) -> None:
    right = canvas.width - _RIM
    canvas.box(_RIM, top, right, canvas.height - _RIM, WALL, _RADIUS - _RIM)
    canvas.box(_RIM, top, right, top + _RADIUS, WALL)
    canvas.battlements(_RIM, top, right, WALL, canvas.width // 30, 7)


def _points(canvas: Canvas, points: int) -> None:
    side = 38 if canvas.width < _NARROW else 48
    left, right = canvas.width - _RIM - side - 4, canvas.width - _RIM
    canvas.box(left, _RIM, right, _RIM + side - 4, NIGHT, _RADIUS - _RIM)
    canvas.write((left + right) // 2, _RIM + side // 2 - 2, fit(str(points), side, side * 4 // 5), GOLD)


def _colour_word(canvas: Canvas, card: MonsterCard, word: str, x: int, y: int, width: int) -> None:
    paint = paint_of(card.monster.colour)
    # Small white letters need a deeper ground than the card's.
    ground = mix(paint, NIGHT, 0.22) if ink_on(paint) == WHITE else paint
    canvas.pill(x, y, fit(word, width - 16, 20), ground, padding=1)


def _bans(monster: Monster) -> list[str]:
    banned = ((Obj.CANDADO, monster.no_candado), (Obj.LLAVE, monster.no_llave))
    return [OBJECT_EMOJI[kind] for kind, applies in banned if applies]


def _needs(canvas: Canvas, monster: Monster, height: int) -> None:
    left, right, bottom = _RIM, canvas.width - _RIM, canvas.height - _RIM
    canvas.box(left, bottom - height, right, bottom, MOON, _RADIUS - _RIM)
    needs, half = monster.needs, (len(monster.needs) + 1) // 2
    lines = [needs[:half], needs[half:]] if canvas.width < _NARROW and len(needs) > 3 else [needs]
    line_height = (height - 4) // len(lines)
    step = min(line_height + 2, (right - left - 4) // max(len(lines[0]), 1))
    for row, line in enumerate(lines):
        x, y = (canvas.width - step * (len(line) - 1)) // 2, bottom - height + 2 + row * line_height + line_height // 2
        for at, need in enumerate(line):
            canvas.emoji(x + at * step, y, OBJECT_EMOJI[need], min(line_height - 4, step - 5))


def _upright_monster(canvas: Canvas, card: MonsterCard) -> None:
    monster, paint, middle = card.monster, paint_of(card.monster.colour), canvas.width // 2
    narrow = canvas.width < _NARROW
    needs_height, name_size, ban_size = (70, 24, 32) if narrow else (50, 28, 40)
    name = fit(card.name, canvas.width - 10, name_size, wrap=True)
    colour_y = canvas.height - _RIM - needs_height - 14
    name_height = max(name.height, name_size) + 4
    wall = colour_y - name_height + (10 if card.colour_name is None else -11)
    _blank(canvas, paint, paint)
    moon = min(wall - 14, canvas.width - 28) // 2 * 2
    _moonrise(canvas, middle, wall // 2 + 2, moon, monster.emoji, paint)
    _wall(canvas, wall)
    canvas.write(middle, wall + name_height // 2, name, WHITE)
    _needs(canvas, monster, needs_height)
    if card.colour_name is not None:
        _colour_word(canvas, card, card.colour_name, middle, colour_y, canvas.width - 10)
        _points(canvas, monster.points)
    for x, ban in zip((ban_size // 2 + 3, canvas.width - ban_size // 2 - 3), _bans(monster), strict=False):
        canvas.banned(x, wall - ban_size // 2 - 3, ban, ban_size)


def _wide_monster(canvas: Canvas, card: MonsterCard) -> None:
    monster, paint = card.monster, paint_of(card.monster.colour)
    left, right, bottom = 80, canvas.width - _RIM, canvas.height - 50
    middle = (left + right) // 2
    _blank(canvas, paint, paint)
    _moonrise(canvas, 42, 39, 64, monster.emoji, paint)
    canvas.box(left, _RIM, right, bottom, WALL, _RADIUS - _RIM)
    name = fit(card.name, right - left - 6, 26, wrap=True)
    canvas.write(middle, 39 if card.colour_name is None else 25, name, WHITE)
    if card.colour_name is not None:
        canvas.write(left + 18, bottom - 15, fit(str(monster.points), 34, 28), GOLD)
        _colour_word(canvas, card, card.colour_name, middle + 17, bottom - 14, right - left - 34)
    _needs(canvas, monster, 44)
    for y, ban in zip((bottom - 14, 20), _bans(monster), strict=False):
        canvas.banned(19, y, ban, 32)


def _object(canvas: Canvas, card: ObjectCard) -> None:
    paint = GOLD if card.caption else _SPECIAL.get(card.kind, STONE)
    middle, foot = canvas.width // 2, canvas.height - 26
    canvas.box(0, 0, canvas.width, canvas.height, paint, _RADIUS)
    canvas.box(_RIM, _RIM, canvas.width - _RIM, foot, MOON, _RADIUS - _RIM)
    canvas.emoji(middle, (_RIM + foot) // 2, OBJECT_EMOJI[card.kind], min(canvas.width - 22, foot - 18))
    canvas.write(middle, foot + 12, fit(card.caption or card.name, canvas.width - 2, 20), ink_on(paint))


def _character(canvas: Canvas, card: CharacterCard) -> None:
    """One that is held has room only for its name and its tool's picture."""
    tool, middle = TOOL_OF[card.character], canvas.width // 2
    paint, narrow = _TOOL_PAINT[tool], canvas.width < _NARROW
    wall = canvas.height - (28 if narrow else 58)
    badge = 30 if narrow else 44
    _blank(canvas, paint, paint)
    _moonrise(canvas, middle, wall // 2 + 1, (wall - 14) // 2 * 2, CHARACTER_EMOJI[card.character], paint)
    _wall(canvas, wall)
    canvas.write(middle, wall + (11 if narrow else 15), fit(card.name, canvas.width - 10, 20 if narrow else 28), WHITE)
    x, y = canvas.width - badge // 2 - 3, wall - badge // 2
    canvas.disc(x, y, badge + 4, WALL)
    canvas.disc(x, y, badge, MOON)
    canvas.emoji(x, y, TOOL_EMOJI[tool], badge * 7 // 10)
    if not narrow:
        canvas.write(middle, canvas.height - 17, fit(card.tool_name, canvas.width - 12, 20), mix(paint, WHITE, 0.6))
