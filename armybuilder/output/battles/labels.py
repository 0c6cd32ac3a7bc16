"""What the maps call each unit, so that an order may call it the same."""

from armybuilder.combat import BOTH
from armybuilder.play import Battle, Board

from .tokens import token_labels, token_of


def text_marks(board: Board) -> dict[str, str]:
    """For a map in text. They count the units that the reader sees, since a gap would betray a hidden one."""
    return {
        piece.name: f"{'*+'[army]}{number}"
        for army in BOTH
        for number, piece in enumerate((piece for piece in board.pieces if piece.army == army), 1)
    }


def labels_shown(battle: Battle, army: int, reader: int) -> dict[str, list[str]]:
    """The units that bear each label, on the army's maps or the reader's.

    Labels shift as units fall or come into view. The player wrote from the last turn's post, so that wins.
    """
    turn, labels = battle.board.turn, dict[str, list[str]]()
    for when, who in ((turn - 1, army), (turn, army), (turn, reader)):
        board = battle.board_after(when, who)
        tokens = [token_of(piece, battle.battlefield.leaders) for piece in board.living()]
        marks = text_marks(board) if battle.battlefield.map.rows and who == army else {}
        bearers: dict[str, list[str]] = {}
        for name, label in (*token_labels(tokens).items(), *marks.items()):
            bearers.setdefault(label, []).append(name)
        labels = bearers | labels
    return labels
