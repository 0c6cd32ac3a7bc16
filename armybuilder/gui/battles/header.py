"""The strip above a battle: whose turn it is, who is looking, and the commands of the turn."""

from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import (
    ElidedLabel,
    Glyph,
    Label,
    button,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.play import Battle, Board

from .wording import marks_in_words, readers


class BattleHeader(QFrame):
    def __init__(self, has_phases: bool = False) -> None:
        """Where a turn `has_phases`, ending it is not the usual way on."""
        super().__init__()
        self.setProperty("kind", "pane")
        self.title, self.about = ElidedLabel(role="title"), ElidedLabel(role="small", tone="muted")
        self.trophy = Glyph("trophy", "good", 30)
        self.seen_by = Dropdown("Seen by")
        self.seen_by.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.seen_by.setFixedWidth(170)
        self.stop = button("Stop the computer", glyph="stop-circle-outline", kind="quiet")
        self.computer, self.computer_menu = button("Computer", glyph="robot-outline"), QMenu(self)
        self.computer.setAccessibleName("Computer")  # its text changes as it thinks
        self.computer.setMinimumWidth(self.computer.sizeHint().width() + GAP)
        self.computer.setMenu(self.computer_menu)
        self.estimate = button("Estimate…", glyph="scale-balance")
        self.end_turn = button("End turn", glyph="flag-checkered", kind="" if has_phases else "primary")
        words = top_to_bottom(self.title, self.about, spacing=0)
        layout = side_by_side(
            self.trophy, words, self.stop, Label("Seen by", tone="muted"), self.seen_by, GAP,
            self.computer, self.estimate, self.end_turn, margins=(PAD, GAP - 2, PAD, GAP - 2),
        )  # fmt: skip
        layout.setStretchFactor(words, 1)
        self.setLayout(layout)

    def show_turn(self, battle: Battle, board: Board, reader: int) -> None:
        """`board` is the battle's as that reader sees it."""
        field = battle.battlefield
        self.title.setText(battle.verdict or battle.ground.turn_title(board.turn))
        self.title.set_tone("good" if battle.verdict else "text")
        shared = marks_in_words(battle.ground.shared_counters(), board.marks)
        self.about.setText(" · ".join(filter(None, (field.game_name, field.map.name, *shared))))
        self.about.setToolTip(tooltip(self.about.text()))
        self.trophy.show_icon("handshake-outline" if board.winner == "draw" else "trophy", "good")
        self.trophy.setVisible(bool(battle.verdict))
        self.seen_by.offer(readers(battle), str(reader))
        self.end_turn.setEnabled(not battle.verdict)
