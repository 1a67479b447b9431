"""The final podium: a tower a player, with their catches at its foot."""

from functools import lru_cache
from math import ceil

from PIL import Image

from castillo_bot.engine.cards import Monster
from castillo_bot.pictures.canvas import GOLD, MOON, NIGHT, STONE, WALL, WHITE, Canvas, ink_on, mix
from castillo_bot.pictures.colours import paint_of
from castillo_bot.pictures.layout import WIDTH
from castillo_bot.pictures.lettering import fit
from castillo_bot.pictures.specs import Podium, Tower

_GROUND, _CATCH, _MOST_ROWS = 290, 44, 3
_TOWERS = ((GOLD, 116), ((198, 206, 220), 96), ((214, 138, 84), 78), (STONE, 62))
_MEDALS = ("🥇", "🥈", "🥉")
_STARS = ((24, 120), (58, 28), (132, 62), (196, 18), (262, 40), (338, 14), (410, 48), (462, 16), (512, 70), (580, 104))


def podium(picture: Podium) -> Canvas:
    # The winner stands between second and third, as on any podium.
    towers = list(picture.towers)
    if len(towers) > 2 and towers[0].rank != towers[1].rank:
        towers[:2] = towers[1], towers[0]
    step = min(220, (WIDTH - 8) // len(towers))
    columns = (step - 14) // _CATCH
    rows = min(_MOST_ROWS, max(ceil(len(tower.monsters) / columns) for tower in towers))
    canvas = Canvas(WIDTH, _GROUND + 18 + rows * _CATCH)
    for at, (x, y) in enumerate(_STARS):
        canvas.disc(x, y, 4 + 2 * (at % 2), STONE)
    canvas.silhouette(586, 36, "🦇", 48, STONE)
    for at, tower in enumerate(towers):
        x = (WIDTH - step * (len(towers) - 1)) // 2 + at * step
        half = step // 2 - 5
        canvas.box(x - half, _GROUND - 20, x + half, canvas.height - 4, WALL, 10)
        _tower(canvas, tower, x, 2 * half)
        _catches(canvas, tower.monsters, x, columns)
    return canvas


def _tower(canvas: Canvas, tower: Tower, x: int, width: int) -> None:
    paint, height = _TOWERS[min(tower.rank, len(_TOWERS)) - 1]
    left, right, top = x - width // 2, x + width // 2, _GROUND - height
    name = fit(tower.name, width, 30, wrap=True)
    canvas.box(left, top, right, _GROUND, paint)
    canvas.battlements(left, top, right, paint, width // 34, 12)
    canvas.box(right - 10, top, right, _GROUND, mix(paint, NIGHT, 0.2))
    total = fit(str(tower.total), width - 20, 68 if tower.rank == 1 else 52)
    canvas.write(x, _GROUND - height // 2, total, ink_on(paint))
    canvas.write(x, top - 20 - name.height // 2, name, WHITE)
    y = top - 26 - name.height
    if tower.rank == 1:
        canvas.emoji(x, y - 46, "🏆", 88)
    elif tower.rank <= len(_MEDALS):
        canvas.emoji(x, y - 34, _MEDALS[tower.rank - 1], 64)
    else:
        canvas.pill(x, y - 24, fit(str(tower.rank), width, 30), STONE, padding=6)


def _catches(canvas: Canvas, monsters: tuple[Monster, ...], middle: int, columns: int) -> None:
    """Grouped by colour, since those alike earn the bonus."""
    room = columns * _MOST_ROWS
    cells = min(len(monsters), room)
    grouped = sorted(monsters, key=lambda monster: (monster.colour, -monster.points))
    for at, monster in enumerate(grouped[:cells]):
        row, column = divmod(at, columns)
        x = middle - (min(columns, cells - row * columns) - 1) * _CATCH // 2 + column * _CATCH
        y = _GROUND + 7 + row * _CATCH + _CATCH // 2
        if at == room - 1 and len(monsters) > room:
            canvas.write(x, y, fit(f"+{len(monsters) - at}", _CATCH, 24), WHITE)
        else:
            canvas.image.paste(_token(monster.colour, monster.emoji), (x - _CATCH // 2, y - _CATCH // 2))


@lru_cache(maxsize=128)
def _token(colour: str, emoji: str) -> Image.Image:
    canvas, middle = Canvas(_CATCH, _CATCH), _CATCH // 2
    canvas.box(0, 0, _CATCH, _CATCH, WALL)
    canvas.disc(middle, middle, _CATCH - 2, paint_of(colour))
    canvas.disc(middle, middle, _CATCH - 8, MOON)
    canvas.emoji(middle, middle, emoji, _CATCH - 16)
    return canvas.image
