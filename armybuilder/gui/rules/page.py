"""The Rules page: any game's rules reference, with its contents and a search."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTextBrowser, QWidget

from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.fields.text import SearchLine
from armybuilder.gui.kit.row_list.row import Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, WIDE, colour, theme
from armybuilder.gui.kit.widgets import frame, side_by_side, top_to_bottom
from armybuilder.gui.parts.game_page import GamePage
from armybuilder.gui.state.workspace import Workspace
from armybuilder.output.reference import search, to_html, topics
from armybuilder.rules import Game, Topic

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


class ReferencePage(GamePage):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._game: Game | None = None
        self._topics: Sequence[Topic] = ()
        self._reading = Background(self, "games")
        self.contents = RowList("Contents", selects=True)
        self.search = SearchLine("Search the rules", self.contents)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("Rules")
        self.text.document().setDocumentMargin(WIDE + GAP)
        self.text.setMaximumWidth(980)
        side = frame(
            top_to_bottom(side_by_side(self.search, margins=(PAD, PAD, GAP, 0)), self.contents, spacing=0)
        )
        side.setFixedWidth(262)
        self._view = frame(side_by_side(side, frame(side_by_side(self.text), "pane"), spacing=0))
        self.factions = Dropdown("Whose rules")
        self.factions.setFixedWidth(300)
        self._header = frame(side_by_side(self.factions, None))
        self.factions.activated.connect(self._read_faction)
        self.search.textChanged.connect(self._show)
        self.contents.moved.connect(self.text.scrollToAnchor)
        theme().changed.connect(self._show)

    def view_of(self, game: Game) -> tuple[QWidget, QWidget | None]:
        if game is not self._game:
            self._game = game
            self.factions.offer(
                {"": "The game's rules"} | {id: f.name for id, f in game.factions.items()}, ""
            )
            self._show_topics(topics(game))
        return self._view, self._header if game.has_forces else None

    def _read_faction(self) -> None:
        game, faction = self._game, self.factions.chosen
        if game:
            self.contents.show_rows([heading(("contents",), "Reading its catalog…")])
            self._reading.start(lambda _: topics(game, faction), self._show_topics, self._show_failure)

    def _show_topics(self, found: Sequence[Topic]) -> None:
        self._reading.cancel()
        self._topics = found
        self._show()

    def _show(self) -> None:
        if self._game is None:
            return
        words = self.search.text().strip()
        shown = search(self._topics, words) if words else self._topics
        if not words:
            title = "Contents" if shown else "It has no rules of its own"
        elif shown:
            title = "Found in"
        else:
            title = "Nothing matches"
        self.contents.show_rows([heading(("contents",), title), *(Row(t.id, t.name) for t in shown)])
        tokens = {name: colour(name).name() for name in ("muted", "window", "line", "accent", "warning")}
        self.text.document().setDefaultStyleSheet(_STYLE.format(**tokens))
        self.text.setHtml(to_html(self._game, shown).replace("<table ", '<table width="100%" '))
