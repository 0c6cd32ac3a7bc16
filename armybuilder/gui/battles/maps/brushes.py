"""What the painter does to a map. Each gives a new one, so undo is keeping the old."""

from dataclasses import replace

from armybuilder.play import BattleMap
from armybuilder.play.grid.terrain import IMPASSABLE, OPEN, WATER, square_name

BLANK = BattleMap(rows=(OPEN * 16,) * 10)
NO_START = (WATER, IMPASSABLE)  # since any unit may be put on a starting square


def opposite(map: BattleMap, x: int, y: int) -> tuple[int, int]:
    """Where a square lies when the map is turned half way round."""
    return len(map.rows[0]) - 1 - x, len(map.rows) - 1 - y


def stroke(start: tuple[int, int], end: tuple[int, int]) -> list[tuple[int, int]]:
    """The squares after `start`, up to `end`, since a quick mouse skips some."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    shares = (at / steps for at in range(1, steps + 1))
    return [(round(start[0] + across * share), round(start[1] + down * share)) for share in shares] or [end]


def painted(map: BattleMap, x: int, y: int, kind: str) -> BattleMap:
    rows = list(map.rows)
    rows[y] = rows[y][:x] + kind + rows[y][x + 1 :]
    map = replace(map, rows=tuple(rows))
    return with_start(map, x, y, None) if kind in NO_START else map


def with_start(map: BattleMap, x: int, y: int, army: int | None) -> BattleMap:
    """The square becomes the last of that army's starts, unless it is one. With None it is nobody's."""
    square = square_name(x, y)
    if army is not None and (square in map.starts[army] or map.rows[y][x] in NO_START):
        return map
    starts = [tuple(each for each in places if each != square) for places in map.starts]
    if army is not None:
        starts[army] += (square,)
    return replace(map, starts=(starts[0], starts[1]))


def resized(map: BattleMap, across: int, down: int) -> BattleMap:
    """At the right and at the bottom."""
    rows = tuple(row[:across].ljust(across, OPEN) for row in (*map.rows, *[""] * down)[:down])
    squares = {square_name(x, y) for x in range(across) for y in range(down)}
    first, second = (tuple(each for each in places if each in squares) for places in map.starts)
    return replace(map, rows=rows, starts=(first, second))
