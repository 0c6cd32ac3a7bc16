"""What has happened, turn by turn."""

from collections.abc import Iterator

from PySide6.QtWidgets import QSizePolicy, QWidget

from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.row_list.row import Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.widgets import top_to_bottom
from armybuilder.play import Battle

LATEST = "latest"
TURNS_IN_LATEST = 3  # more would slow every order of a long battle


class LogPane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.turns, self.list = Dropdown("Turn of the log"), RowList("Log")
        self.turns.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.turns.setFixedWidth(96)
        self._shown: tuple[Battle, int] | None = None
        self.setLayout(top_to_bottom(self.list))
        self.setFocusProxy(self.list)
        self.turns.activated.connect(self._refresh)
        self.list.verticalScrollBar().rangeChanged.connect(self._keep_to_the_end)

    def _keep_to_the_end(self, _: int, end: int) -> None:
        """Rows are measured late, and again whenever the pane changes size."""
        if self.turns.chosen == LATEST:
            self.list.verticalScrollBar().setValue(end)

    def show_log(self, battle: Battle, reader: int) -> None:
        """It goes back to the latest turns, since something has just happened."""
        self._shown = battle, reader
        turns = {str(turn): f"Turn {turn}" for turn in range(battle.board.turn, 0, -1)}
        if battle.log(0, reader):
            turns["0"] = "The start"
        self.turns.offer({LATEST: "Latest", **turns}, LATEST)
        self._refresh()

    def _refresh(self) -> None:
        assert self._shown
        battle, reader = self._shown
        now = battle.board.turn
        if self.turns.chosen == LATEST:
            turns = range(max(0, now + 1 - TURNS_IN_LATEST), now + 1)
            self.list.show_rows([row for turn in turns for row in _rows(battle, turn, reader)])
            self.list.scrollToBottom()
        else:
            self.list.show_rows(list(_rows(battle, int(self.turns.chosen), reader)))
            self.list.scrollToTop()


def _rows(battle: Battle, turn: int, reader: int) -> Iterator[Row]:
    lines = battle.log(turn, reader)
    if not lines and not turn:
        return
    yield heading(turn, battle.ground.turn_title(turn) if turn else "The start")
    for at, line in enumerate(lines):
        yield Row((turn, at), line, wrap=True)
    if not lines:
        quiet = "Nothing has happened yet." if turn == battle.board.turn else "Nothing happened."
        yield Row((turn, 0), quiet, tone="muted", wrap=True)
