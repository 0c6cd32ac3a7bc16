"""A page about one game at a time: a menu of games in its header, and under it a view of the chosen one."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.preferences import recall
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import EmptyState, rule, side_by_side, top_to_bottom
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import Game, InputError


class GamePage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.games = Dropdown("Game")
        self.games.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.games.setFixedWidth(240)
        self.views, self._headers = QStackedWidget(), QStackedWidget()
        self._headers.addWidget(QWidget())
        self._followed: object = None  # the list that was in front when this page was last shown
        self._loading = Background(self, "games")
        head = side_by_side(self.games, self._headers, margins=(PAD, TIGHT, PAD, TIGHT + 2), spacing=GAP)
        head.addStrut(44)
        layout = top_to_bottom(head, rule(), self.views, spacing=0)
        layout.setStretchFactor(self.views, 1)
        self.setLayout(layout)
        self.games.activated.connect(lambda: self.present(self.games.chosen))
        workspace.games_changed.connect(self._follow_library)
        self.list_games(recall("game", ""))

    def view_of(self, game: Game) -> tuple[QWidget, QWidget | None]:
        """The view, and anything to put beside the menu. It may raise InputError."""
        raise NotImplementedError

    def present(self, subject: object) -> None:
        """By a game's id."""
        library, id = self.workspace.library, str(subject)
        self.list_games(id)
        self._loading.start(lambda _: library.game(id), self.show_game, self._show_failure)

    def show_game(self, game: Game) -> None:
        self._loading.cancel()
        self.list_games(game.id)
        try:
            self.put(*self.view_of(game))
        except InputError as error:
            self._show_failure(error)

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.present(self.game_to_show())

    def game_to_show(self) -> str:
        """The id of the game to come back to: that of a list newly in front, or else the same as before."""
        current, before = self.workspace.current, self._followed
        self._followed = current
        return current.game.id if current and current is not before else self.games.chosen

    def list_games(self, chosen: str) -> None:
        names = {game.id: game.name for game in self.workspace.library.installed}
        self.games.offer(names, chosen if chosen in names else "")
        if self.isVisible():
            self.workspace.last_game = self.games.chosen

    def _follow_library(self) -> None:
        self.list_games(self.games.chosen)
        if self.isVisible():
            self.present(self.games.chosen)

    def _show_failure(self, error: InputError) -> None:
        self.put(EmptyState("alert-circle-outline", "This game cannot be used", str(error)), None)

    def put(self, view: QWidget, header: QWidget | None) -> None:
        old = self.views.currentWidget()
        if isinstance(old, EmptyState):
            old.deleteLater()
        for stack, widget in ((self.views, view), (self._headers, header or self._headers.widget(0))):
            assert widget
            if stack.indexOf(widget) < 0:
                stack.addWidget(widget)
            stack.setCurrentWidget(widget)
