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
    MonsterCard,
    ObjectCard,
)

_RADIUS, _RIM = 18, 5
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
        case MonsterCard() if width == height:
            _monster_token(canvas, card)
        case MonsterCard() if width > height:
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
    canvas.disc(x, y, diameter + 14, mix(sky, MOON, 0.3))
    canvas.disc(x, y, diameter, MOON)
    canvas.emoji(x, y, emoji, diameter * 3 // 4)


def _wall(canvas: Canvas, top: int) -> None:
    right = canvas.width - _RIM
    canvas.box(_RIM, top, right, canvas.height - _RIM, WALL, _RADIUS - _RIM)
    canvas.box(_RIM, top, right, top + _RADIUS, WALL)
    canvas.battlements(_RIM, top, right, WALL, canvas.width // 34)


def _points(canvas: Canvas, monster: Monster) -> None:
    left, right = canvas.width - 60, canvas.width - _RIM
    canvas.box(left, _RIM, right, 51, NIGHT, _RADIUS - _RIM)
    canvas.write((left + right) // 2, 28, fit(str(monster.points), 48, 38), GOLD)


def _caption(canvas: Canvas, caption: str) -> None:
    label = fit(caption, canvas.width - 90, 28)
    canvas.pill(8 + max(label.height // 2 + 5, label.width // 2 + 8), 27, label, WHITE, padding=5)


def _colour_word(canvas: Canvas, card: MonsterCard, x: int, y: int, width: int) -> None:
    paint = paint_of(card.monster.colour)
    # Small white letters need a deeper ground than the card's.
    ground = mix(paint, NIGHT, 0.22) if ink_on(paint) == WHITE else paint
    canvas.pill(x, y, fit(card.colour_name, width - 16, 22), ground, padding=2)


def _bans(monster: Monster) -> list[str]:
    banned = ((Obj.CANDADO, monster.no_candado), (Obj.LLAVE, monster.no_llave))
    return [OBJECT_EMOJI[kind] for kind, applies in banned if applies]


def _needs(canvas: Canvas, monster: Monster, height: int) -> None:
    left, right, bottom = _RIM, canvas.width - _RIM, canvas.height - _RIM
    canvas.box(left, bottom - height, right, bottom, MOON, _RADIUS - _RIM)
    step = min(height - 2, (right - left - 4) // max(len(monster.needs), 1))
    x = (canvas.width - step * (len(monster.needs) - 1)) // 2
    for at, need in enumerate(monster.needs):
        canvas.emoji(x + at * step, bottom - height // 2, OBJECT_EMOJI[need], min(height - 12, step - 4))


def _upright_monster(canvas: Canvas, card: MonsterCard) -> None:
    monster, paint, middle = card.monster, paint_of(card.monster.colour), canvas.width // 2
    name = fit(card.name, canvas.width - 18, 30, wrap=True)
    colour_y = canvas.height - 75
    name_height = max(name.height, 30) + 4
    wall = colour_y - 15 - name_height
    _blank(canvas, paint, paint)
    moon = wall - 22
    _moonrise(canvas, middle, 16 + moon // 2, moon, monster.emoji, paint)
    _wall(canvas, wall)
    canvas.write(middle, wall + name_height // 2 + 1, name, WHITE)
    _colour_word(canvas, card, middle, colour_y, canvas.width - 14)
    _needs(canvas, monster, 54)
    _points(canvas, monster)
    for x, ban in zip((29, canvas.width - 29), _bans(monster), strict=False):
        canvas.banned(x, wall - 26, ban, 44)
    _caption(canvas, card.caption)


def _wide_monster(canvas: Canvas, card: MonsterCard) -> None:
    monster, paint = card.monster, paint_of(card.monster.colour)
    left, right = 132, canvas.width - _RIM
    middle = (left + right) // 2
    _blank(canvas, paint, paint)
    _moonrise(canvas, 68, 70, 110, monster.emoji, paint)
    canvas.box(left, _RIM, right, canvas.height - 67, WALL, _RADIUS - _RIM)
    canvas.write(middle, 76, fit(card.name, right - left - 10, 30, wrap=True), WHITE)
    _colour_word(canvas, card, middle, canvas.height - 84, right - left - 2)
    _needs(canvas, monster, 58)
    _points(canvas, monster)
    for at, ban in enumerate(_bans(monster)):
        canvas.banned(left + 26 + 46 * at, 30, ban, 42)
    _caption(canvas, card.caption)


def _monster_token(canvas: Canvas, card: MonsterCard) -> None:
    """For a thumbnail, where words would be too small to read."""
    monster, paint = card.monster, paint_of(card.monster.colour)
    canvas.box(0, 0, canvas.width, canvas.height, paint)
    _moonrise(canvas, 70, 70, 116, monster.emoji, paint)
    _needs(canvas, monster, 54)
    _points(canvas, monster)
    for y, ban in zip((72, 112), _bans(monster), strict=False):
        canvas.banned(canvas.width - 30, y + 2, ban, 40)


def _object(canvas: Canvas, card: ObjectCard) -> None:
    paint = GOLD if card.caption else _SPECIAL.get(card.kind, STONE)
    middle, foot = canvas.width // 2, canvas.height - 36
    canvas.box(0, 0, canvas.width, canvas.height, paint, _RADIUS)
    caption = fit(card.caption, canvas.width - 18, 22)
    top = 32 if caption.lines else _RIM
    canvas.box(_RIM, top, canvas.width - _RIM, foot, MOON, _RADIUS - _RIM)
    canvas.emoji(middle, (top + foot) // 2, OBJECT_EMOJI[card.kind], min(canvas.width - 28, foot - top - 18))
    canvas.write(middle, 18, caption, NIGHT)
    canvas.write(middle, foot + 17, fit(card.name, canvas.width - 10, 26), ink_on(paint))


def _character(canvas: Canvas, card: CharacterCard) -> None:
    tool, middle = TOOL_OF[card.character], canvas.width // 2
    paint = _TOOL_PAINT[tool]
    tall = canvas.height > 1.6 * canvas.width
    wall = canvas.height - (150 if tall else 84)
    moon = min(canvas.width - 30, wall - 24)
    _blank(canvas, paint, paint)
    _moonrise(canvas, middle, wall // 2, moon, CHARACTER_EMOJI[card.character], paint)
    _wall(canvas, wall)
    canvas.write(middle, wall + 19, fit(card.name, canvas.width - 18, 30), WHITE)
    x, y, diameter = (middle, wall + 68, 58) if tall else (canvas.width - 26, wall - 17, 42)
    canvas.disc(x, y, diameter + 6, WALL)
    canvas.disc(x, y, diameter, MOON)
    canvas.emoji(x, y, TOOL_EMOJI[tool], diameter * 7 // 10)
    label = fit(card.tool_name, canvas.width - 18, 24, wrap=True)
    canvas.write(middle, canvas.height - 29, label, mix(paint, WHITE, 0.6))
