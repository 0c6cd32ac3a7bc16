"""The selected unit: its stats, what it has left, and its specials."""

from collections.abc import Iterator

from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.odds.words import TONES
from armybuilder.output.rich_text import rendered
from armybuilder.play import Board, Ground, Piece
from armybuilder.play.table.ground import TableGround
from armybuilder.rules.words import listing

from .wording import marks_in_words, reminders_of, strength_of

LONGEST_FIGURE = 12  # characters. A longer stat, such as a whole profile, has a row to itself


class PiecePane(RowList):
    def __init__(self) -> None:
        super().__init__("The selected unit")

    def show_piece(self, ground: Ground, board: Board, piece: Piece | None) -> None:
        if piece:
            self.show_rows(list(_rows(ground, board, piece)))
        else:
            hint = "Select a unit to see its stats and specials."
            self.show_rows([Row("none", hint, tone="muted", wrap=True)])


def _rows(ground: Ground, board: Board, piece: Piece) -> Iterator[Row]:
    profile = piece.profile
    left = Cell(strength_of(piece), tone=TONES[piece.army], role="strong")
    kind = "" if profile.kind == piece.name else profile.kind
    stats = "  ·  ".join(
        f"{name} {value}".replace(" ", "\N{NO-BREAK SPACE}")
        for name, value in profile.stats
        if len(value) <= LONGEST_FIGURE
    )
    about = " · ".join(filter(None, (kind, ground.battlefield.armies[piece.army], piece.at)))
    yield Row("unit", piece.name, role="strong", detail=about, cells=[left], wrap=True)
    if stats:
        yield Row("stats", stats, role="small", wrap=True)
    if lent := _lent(ground, board, piece):
        yield Row("lent", lent, role="small", wrap=True)
    marks = marks_in_words(ground.counters(piece), piece.marks)
    if marks and piece.left:
        yield Row("marks", " · ".join(marks), tone="warning", role="small", wrap=True)
    for at, (name, value) in enumerate(profile.stats):
        if len(value) > LONGEST_FIGURE:
            yield Row(
                ("stat", at),
                name,
                detail=str(rendered(ground.game, value)) if ground.game else value,
                wrap=True,
            )
    by_hand = ground.left_to_players(piece) if isinstance(ground, TableGround) else []
    reminders = reminders_of(ground.game, piece)
    kept = [special for special in profile.specials if special not in by_hand]
    for name, specials in (("Specials", kept), ("Specials that the players apply", by_hand)):
        if specials:
            yield heading(name, name)
        for at, special in enumerate(specials):
            yield Row((name, at), special.name, detail=reminders[special], wrap=True)


def _lent(ground: Ground, board: Board, piece: Piece) -> str:
    """Whose stats it uses, where the commander's differ from its own."""
    game = ground.game
    if not (game and game.duel and piece["commanded"] and piece.left):
        return ""
    rules = game.duel.battle
    stats = [game.stats[id] for id in rules.lends if piece[id] != piece[f"own-{id}"]]
    if not stats:
        return ""
    if any(friend[rules.commander] for friend in board.living(piece.army)):
        lent = listing(f"{stat.name} {stat.show(piece[stat.id])}" for stat in stats)
        return f"It uses its commander's {lent} while the commander lives."
    own = listing(f"{stat.name} {stat.show(piece[f'own-{stat.id}'])}" for stat in stats)
    return f"Its commander has fallen, so it uses its own {own}."
