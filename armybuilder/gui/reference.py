"""The Rules page: any game's rules reference, with its contents and a search."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QTextBrowser, QWidget

from ..output.reference import search, to_html, topics
from ..rules import Game, InputError, Topic
from .background import Background
from .fields import SearchLine
from .guard import guarded
from .preferences import recall
from .row import Row, heading
from .rows import Rows
from .theme import GAP, PAD, WIDE, colour, theme
from .widgets import column, frame, row
from .workspace import Workspace

_STYLE = """
h1 {{ font-size: xx-large; margin: 0; }}
h2 {{ font-size: x-large; margin-top: 30px; margin-bottom: 4px; }}
p, li {{ line-height: 135%; }}
p {{ margin-top: 8px; margin-bottom: 8px; }}
table {{ border-collapse: collapse; margin-top: 6px; }}
th {{ color: {muted}; background: {window}; padding: 6px 10px; font-size: small; }}
td {{ border-bottom: 1px solid {line}; padding: 6px 10px; }}
.credit {{ color: {muted}; }}
.ruling {{ color: {accent}; font-weight: bold; }}
.house {{ color: {warning}; font-weight: bold; }}
"""


class ReferencePage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._game: Game | None = None
        self._topics: Sequence[Topic] = ()
        self.games, self.contents = QComboBox(), Rows("Contents", selects=True)
        self.games.setAccessibleName("Game")
        self.search = SearchLine("Search the rules", self.contents)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("Rules")
        self.text.document().setDocumentMargin(WIDE + GAP)
        top = column(self.games, self.search, margins=(GAP + 2, PAD, GAP + 2, 0))
        side = frame(column(top, self.contents, spacing=0))
        side.setFixedWidth(256)
        self.text.setMaximumWidth(980)
        self.setLayout(row(side, frame(row(self.text), "pane"), spacing=0))
        self.setFocusProxy(self.search)
        self._loading = Background(self, "games")
        self.games.activated.connect(lambda: self.present(self.games.currentData()))
        self.search.textChanged.connect(self._show)
        self.contents.moved.connect(self.text.scrollToAnchor)
        theme().changed.connect(self._show)
        workspace.games_changed.connect(self._follow_library)
        self._list_games()

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            current = self.workspace.current
            self.present(current.game.id if current else self.games.currentData())

    def present(self, id: object) -> None:
        library = self.workspace.library
        self.games.setCurrentIndex(max(self.games.findData(id), 0))
        if self._game and self._game.id == id:
            self._loading.cancel()
            return

        def read(id: str, _: object) -> tuple[Game, Sequence[Topic]]:
            return (game := library.game(id)), topics(game)

        self._loading.start(partial(read, self.games.currentData() or ""), self._take, self._show_failure)

    def _list_games(self) -> None:
        id = self.games.currentData() or recall("game", "")
        self.games.clear()
        for game in self.workspace.library.installed:
            self.games.addItem(game.name, game.id)
        self.games.setCurrentIndex(max(self.games.findData(id), 0))

    def _follow_library(self) -> None:
        self._game = None
        self._list_games()
        if self.isVisible():
            self.present(self.games.currentData())

    def _take(self, read: tuple[Game, Sequence[Topic]]) -> None:
        self._game, self._topics = read
        self._show()

    def _show_failure(self, error: InputError) -> None:
        self._game = None
        self.contents.show_rows([])
        self.text.setPlainText(str(error))

    def _show(self) -> None:
        if self._game is None:
            return
        words = self.search.text().strip()
        shown = search(self._topics, words) if words else self._topics
        title = "Contents" if not words else "Found in" if shown else "Nothing matches"
        self.contents.show_rows([heading(("contents",), title), *(Row(t.id, t.name) for t in shown)])
        tokens = {name: colour(name).name() for name in ("muted", "window", "line", "accent", "warning")}
        self.text.document().setDefaultStyleSheet(_STYLE.format(**tokens))
        self.text.setHtml(to_html(self._game, shown).replace("<table ", '<table width="100%" '))
