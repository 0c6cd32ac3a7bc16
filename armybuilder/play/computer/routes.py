"""Quick answers about a grid, which the computer asks some thousands of times in a battle."""

import heapq
from collections.abc import Iterable, Mapping
from functools import lru_cache

from armybuilder.play.grid.terrain import FOREST, MOUNTAIN, Terrain, gaits, move_through
from armybuilder.play.model.board import Piece

Area = int  # a set of squares, with a bit for each, so that it grows by a square all round in four shifts


class Routes:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._row = terrain.width + 1  # a spare bit ends each row, so that no shift wraps round
        self.bit = {square: 1 << (y * self._row + x) for square, (x, y) in terrain.spots.items()}
        self._of_kinds: dict[str, Area] = {}
        self._everywhere = self.area(terrain.spots)
        self._turns: dict[tuple[object, ...], Mapping[str, float]] = {}

    def area(self, squares: Iterable[str]) -> Area:
        return sum(self.bit[square] for square in set(squares))

    def grown(self, area: Area, steps: int, within: Area | None = None) -> Area:
        within = self._everywhere if within is None else within
        for _ in range(steps):
            area |= (area << 1 | area >> 1 | area << self._row | area >> self._row) & within
        return area

    def reach(self, piece: Piece, blocked: Area) -> Area:
        """Where it can move, much as `Terrain.paths` has it."""
        found = 0
        for move, kinds in gaits(piece).items():
            if kinds not in self._of_kinds:
                self._of_kinds[kinds] = self.area(
                    s for s, kind in self.terrain.kinds.items() if kind in kinds
                )
            found |= self.grown(self.bit[piece.at], move, self._of_kinds[kinds] & ~blocked)
        return found

    def turns_to(self, piece: Piece, square: str) -> Mapping[str, float]:
        """From each square, about how many turns the piece needs to get there, were nobody in the way."""
        key = (square, *gaits(piece).items())
        if key not in self._turns:
            self._turns[key] = self._spread(piece, square)
        return self._turns[key]

    def _spread(self, piece: Piece, goal: str) -> dict[str, float]:
        """Dijkstra's method. What the piece cannot cross is only slow, so that it still comes near."""
        passable = max(gaits(piece).values(), key=len)
        costs = {kind: 1 / max(1, move_through(piece, kind)) for kind in {*passable, FOREST, MOUNTAIN}}
        turns: dict[str, float] = {}
        heap = [(0.0, goal)]
        while heap:
            so_far, square = heapq.heappop(heap)
            if square not in turns:
                turns[square] = so_far
                step = costs.get(self.terrain.kinds[square], 20) if square != goal else costs["."]
                for near in self.terrain.neighbours[square]:
                    if near not in turns:
                        heapq.heappush(heap, (so_far + step, near))
        return turns


@lru_cache(maxsize=4)
def routes_over(rows: tuple[str, ...]) -> Routes:
    """What is learnt of a map serves every battle on it."""
    return Routes(Terrain(rows))
