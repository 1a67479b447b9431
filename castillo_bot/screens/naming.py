"""What a table is called where its reader may have several: by its mode and their rivals."""

from .escaping import escaped, short
from .scene import Scene

_LONGEST_NAME = 16


def table_name(scene: Scene, reader: int | None) -> str:
    """Unescaped, for a label. `reader` is their seat, if they have one."""
    t = scene.t
    mode = t(f"mode-{scene.table.setup.mode}.short")
    rivals = [short(scene.name(seat), _LONGEST_NAME) for seat in range(len(scene.table.seats)) if seat != reader]
    return t("table-name", mode=mode, who=t.listed(rivals)) if rivals else mode


def table_title(scene: Scene, reader: int | None) -> str:
    """For a message's text."""
    return escaped(table_name(scene, reader))
