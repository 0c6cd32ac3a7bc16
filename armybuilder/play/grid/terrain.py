"""A grid's squares, and where a unit can go on them."""

import string
from collections.abc import Collection, Sequence

from armybuilder.play.model.board import Board, BrokenRule, Piece
from armybuilder.rules import InputError
from armybuilder.rules.model.battle import MAX_SQUARES
from armybuilder.rules.words import listing

OPEN, TOWN, FOREST, MOUNTAIN, WATER, IMPASSABLE = ".tfmw#"
TERRAIN = {
    OPEN: "open",
    TOWN: "town",
    FOREST: "forest",
    MOUNTAIN: "mountain",
    WATER: "water",
    IMPASSABLE: "impassable",
}

Path = tuple[str, ...]  # the squares entered, in order


def column_name(across: int) -> str:
    """A to Z, and then AA, as in a spreadsheet."""
    letters = string.ascii_uppercase
    return ("" if across < len(letters) else letters[across // len(letters) - 1]) + letters[
        across % len(letters)
    ]


def square_name(across: int, down: int) -> str:
    return f"{column_name(across)}{down + 1}"


class Terrain:
    def __init__(self, rows: Sequence[str]) -> None:
        _check(rows)
        self.width, self.height = len(rows[0]), len(rows)
        self.spots = {square_name(x, y): (x, y) for y in range(self.height) for x in range(self.width)}
        self.kinds = {square: rows[y][x] for square, (x, y) in self.spots.items()}
        self._names = names = {spot: square for square, spot in self.spots.items()}
        self.neighbours = {
            square: [
                names[near] for near in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if near in names
            ]
            for square, (x, y) in self.spots.items()
        }

    def square(self, word: str) -> str:
        square = word.replace(" ", "").upper()
        if square not in self.spots:
            last = square_name(self.width - 1, self.height - 1)
            raise BrokenRule(f"“{word}” is not a square of the map, which runs from A1 to {last}.")
        return square

    def distance(self, one: str, other: str) -> int:
        (x1, y1), (x2, y2) = self.spots[one], self.spots[other]
        return abs(x1 - x2) + abs(y1 - y2)

    def within(self, square: str, reach: int) -> list[str]:
        x, y = self.spots[square]
        return [
            self._names[x + across, y + down]
            for down in range(-reach, reach + 1)
            for across in range(abs(down) - reach, reach - abs(down) + 1)
            if (x + across, y + down) in self._names
        ]

    def bars(self, piece: Piece, square: str) -> str:
        """Why the piece may not end a move on that kind of square, if it may not."""
        kind = self.kinds[square]
        if kind == IMPASSABLE:
            return f"{square} is impassable."
        if kind == WATER and not piece["swim"]:
            return f"{square} is water, and {piece.name} cannot swim."
        return ""

    def moves(self, board: Board, piece: Piece) -> dict[str, Path]:
        """Every square that the piece can move to, with a shortest path that the rules allow."""
        living = board.living()
        paths = self.paths(piece, {other.at for other in living if other.army != piece.army})
        for other in living:
            paths.pop(other.at, None)
        return {square: path for square, path in paths.items() if not self.bars(piece, square)}

    def paths(self, piece: Piece, blocked: Collection[str]) -> dict[str, Path]:
        """The squares that it can enter. Harder terrain gives a shorter Move, so each is searched apart."""
        found: dict[str, Path] = {}
        for move, kinds in gaits(piece).items():
            found |= self._search(piece.at, move, kinds, blocked)
        del found[piece.at]
        return found

    def _search(self, start: str, move: int, kinds: str, blocked: Collection[str]) -> dict[str, Path]:
        paths: dict[str, Path] = {start: ()}
        edge = [start]
        for _ in range(move):
            beyond = []
            for square in edge:
                for near in self.neighbours[square]:
                    if near not in paths and self.kinds[near] in kinds and near not in blocked:
                        paths[near] = (*paths[square], near)
                        beyond.append(near)
            edge = beyond
        return paths

    def why_too_far(self, piece: Piece, square: str) -> str:
        """For a square on which the piece could stand, but which is not among its moves."""
        distance, move = self.distance(piece.at, square), piece["move"]
        if distance > move:
            return f"{square} is {distance} squares from {piece.at}, and {piece.name} has Move {move}."
        if square in self.paths(piece, ()):
            return f"An enemy blocks the way from {piece.at} to {square}."
        slowed = [
            f"{move_through(piece, kind)} by way of {TERRAIN[kind]}"
            for kind in (FOREST, MOUNTAIN)
            if move_through(piece, kind) < move
        ]
        less = f", or {listing(slowed)}" if slowed else ""
        return f"The terrain leaves no way from {piece.at} to {square}: {piece.name} has Move {move}{less}."


def gaits(piece: Piece) -> dict[int, str]:
    """Each Move that it has, the longest first, with the kinds of square that it may then enter."""
    easy = OPEN + TOWN + (WATER if piece["swim"] or piece["wings"] else "")
    allowed = {move_through(piece, OPEN): easy}
    allowed[move_through(piece, FOREST)] = easy + FOREST
    allowed[move_through(piece, MOUNTAIN)] = easy + FOREST + MOUNTAIN
    return allowed


def move_through(piece: Piece, kind: str) -> int:
    """Its Move on a path that enters that kind of square."""
    move = int(piece["move"])
    if kind not in (FOREST, MOUNTAIN) or piece["feather-step"] or piece["wings"]:
        return move
    slowed = move - (1 if kind == FOREST else 2) if piece["fleet"] else 1
    return min(move, max(1, slowed))


def _check(rows: Sequence[str]) -> None:
    if not rows:
        raise InputError("This game is played on a grid, so “map” must be rows of squares, such as “..f.”.")
    if max(len(rows), *map(len, rows)) > MAX_SQUARES:
        raise InputError(f"A map may be at most {MAX_SQUARES} squares each way.")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(f"Row {number} of the map has {len(row)} squares, but row 1 has {len(rows[0])}.")
        strange = [kind for kind in row if kind not in TERRAIN]
        if strange:
            legend = listing((f"“{kind}” {name}" for kind, name in TERRAIN.items()), "or")
            raise InputError(f"Row {number} of the map has “{strange[0]}”. A square is {legend}.")
