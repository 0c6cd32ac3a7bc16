"""One turn as a post for a forum: its log, a table of the units, and the map in text.

An army's copy is made only from that army's view of the battle, and so cannot hold what it may not know.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from armybuilder.combat import BOTH
from armybuilder.output.formats import one_line
from armybuilder.output.formats.bbcode import BBCode
from armybuilder.output.formats.markdown import Markdown
from armybuilder.output.formats.markup import Markup
from armybuilder.play import REFEREE, Battle, Board, Piece
from armybuilder.play.grid.terrain import OPEN, TERRAIN, column_name, square_name
from armybuilder.play.model.board import WINNERS
from armybuilder.play.order_text import write_order
from armybuilder.rules import InputError, Setting, Value

from .labels import text_marks

PostMarkup = Literal["bbcode", "markdown", "text"]
_UNPOSTED = ("ordered",)  # counters that matter only while a turn is played


class StatusRow(NamedTuple):
    army: int
    label: str  # its mark on a map in text
    name: str
    kind: str
    at: str
    strength: str
    notes: str


class _Plain(Markup):
    line_break = "\n"

    def escape(self, line: str) -> str:
        return line

    def heading(self, level: int, text: str) -> str:
        return f"=== {text} ===" if level == 1 else f"== {text} =="

    def bold(self, text: str) -> str:
        return text

    def italic(self, text: str) -> str:
        return text

    def bullets(self, items: Sequence[tuple[int, str]]) -> str:
        return "\n".join(f"- {text}" for _, text in items)

    def grid(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
        table = [header, *rows]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)


# Each with the frame of a block in letters of one width. No text of a user's goes inside one.
_MARKUPS: dict[str, tuple[Markup, str]] = {
    "bbcode": (BBCode(), "[code]\n{}\n[/code]"),
    "markdown": (Markdown(), "```\n{}\n```"),
    "text": (_Plain(), "{}"),
}


def write_post(battle: Battle, turn: int, reader: int = REFEREE, markup: PostMarkup = "text") -> str:
    """Turn 0 is the deployment."""
    return write_turns(battle, [turn], reader, markup)


def write_turns(
    battle: Battle, turns: Sequence[int], reader: int = REFEREE, markup: PostMarkup = "text"
) -> str:
    """The log of several turns, and the position after the last."""
    if not 0 <= turns[-1] <= battle.board.turn:
        raise InputError(f"There is no turn {turns[-1]}: the battle is in turn {battle.board.turn}.")
    spelling, frame = _MARKUPS[markup]
    field, board = battle.battlefield, battle.board_after(turns[-1], reader)

    def said(text: str) -> str:
        return spelling.escape(one_line(text))

    def bullets(lines: Iterable[str]) -> str:
        return spelling.bullets([(0, said(line)) for line in lines])

    blocks = [spelling.heading(1, said(battle.title))]
    blocks.append(
        spelling.italic(said(f"For {'the referee' if reader == REFEREE else field.armies[reader]}"))
    )
    for turn in turns:
        blocks.append(spelling.heading(2, said(battle.ground.turn_title(turn) if turn else "Deployment")))
        lines = [*battle.log(turn, reader), *_waiting_orders(battle, turn, reader)]
        blocks.append(bullets(lines or ["Nothing was seen to happen."]) if lines or turn else "")
    if board.winner:
        winner = board.winner != "draw" and field.armies[WINNERS.index(board.winner)]
        blocks.append(spelling.bold(said(f"{winner} has won." if winner else "The battle is a draw.")))
    blocks.append(said("; ".join(_counted(battle.ground.shared_counters().values(), board.marks))))
    rows = status_rows(battle, turns[-1], reader)
    for army in BOTH:
        table = [[said(cell) for cell in row[1:]] for row in rows if row.army == army]
        header = ["Mark", "Unit", "Type", "At", said(field.strength_name), "Notes"]
        columns = [at for at in range(len(header)) if any(row[at] for row in table)]
        blocks.append(spelling.heading(2, said(field.armies[army])))
        cells = ([row[at] for at in columns] for row in table)
        blocks.append(spelling.grid([header[at] for at in columns], cells) if table else "None in sight.")
    if field.map.rows:
        blocks += [spelling.heading(2, "Map"), frame.format(grid_text(battle, board))]
    elif field.map.links:
        blocks += [spelling.heading(2, "Map"), bullets(_zone_lines(battle, board))]
    goals = (
        f"The goal of {name}: {', '.join(goal)}."
        for name, goal in zip(field.armies, field.goals, strict=True)
        if goal
    )
    blocks += map(said, goals)
    return "\n\n".join(filter(None, blocks)) + "\n"


def status_rows(battle: Battle, turn: int, reader: int = REFEREE) -> list[StatusRow]:
    board = battle.board_after(turn, reader)
    labels = text_marks(board) if battle.battlefield.map.rows else {}
    return [
        StatusRow(
            piece.army,
            label=labels.get(piece.name, ""),
            name=piece.name,
            kind=piece.profile.kind,
            at=piece.at if piece.left else "",
            strength=_strength(piece),
            notes="; ".join(_notes(battle, piece)) if piece.left else "",
        )
        for piece in board.pieces
    ]


def _strength(piece: Piece) -> str:
    if piece.mark("unknown"):
        return "unknown"
    return f"{piece.left} of {piece.profile.full}" if piece.left else "out"


def _notes(battle: Battle, piece: Piece) -> Iterator[str]:
    counters = battle.ground.counters(piece)
    specials = [special.name for special in piece.profile.specials if special.id not in counters]
    if specials:
        yield ", ".join(specials)
    if piece.mark("cloaked"):
        yield "Cloaked"
    yield from _counted([each for id, each in counters.items() if id not in _UNPOSTED], piece.marks)


def _counted(counters: Iterable[Setting], marks: dict[str, Value]) -> Iterator[str]:
    for counter in counters:
        if counter.type == "flag":
            yield from [counter.name] if marks.get(counter.id) else []
        elif counter.id in marks:
            yield f"{counter.name}: {counter.show(marks[counter.id])}"


def _waiting_orders(battle: Battle, turn: int, reader: int) -> Iterator[str]:
    """In the zones, the reader's own orders for a turn that has not been played yet."""
    if battle.battlefield.map.links and turn == battle.board.turn:
        for order in battle.orders():
            if not order.by_referee and reader in (REFEREE, battle.board.find(order.unit).army):
                yield f"Ordered, and not yet played. {write_order(order)}"


def grid_text(battle: Battle, board: Board) -> str:
    rows, labels = battle.battlefield.map.rows, text_marks(board)
    marks = {piece.at: labels[piece.name] for piece in board.living()}
    width = max([2, *map(len, marks.values())]) + 1
    lines = ["  " + "".join(column_name(x).rjust(width) for x in range(len(rows[0])))]
    for y, row in enumerate(rows):
        squares = (marks.get(square_name(x, y), kind).rjust(width) for x, kind in enumerate(row))
        lines.append(f"{y + 1:>2}{''.join(squares)}")
    shown = [f"{kind} {name}" for kind, name in TERRAIN.items() if kind == OPEN or kind in "".join(rows)]
    return "\n".join([*lines, "", "  ".join(shown)])


def _zone_lines(battle: Battle, board: Board) -> Iterator[str]:
    for zone, neighbours in battle.battlefield.map.links.items():
        groups = (
            f"{', '.join(names)} ({name})"
            for army, name in enumerate(battle.battlefield.armies)
            if (names := [piece.name for piece in board.standing_at(zone) if piece.army == army])
        )
        yield f"{zone}, next to {', '.join(neighbours) or 'no zone'}: {' and '.join(groups) or 'empty'}"
