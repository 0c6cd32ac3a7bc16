"""One open list: catalog, army and unit, under any news about its file."""

from collections.abc import Sequence
from itertools import islice

from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from armybuilder.gui.kit.entering import FieldNote, finish_typing
from armybuilder.gui.kit.guard import guarded
from armybuilder.gui.kit.preferences import recall, remember
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.row_list.row import text_width
from armybuilder.gui.kit.widgets import Banner, announce, tooltip, top_to_bottom
from armybuilder.gui.parts.danger import DangerBanner
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import Game, Problem

from .army import ArmyPane
from .catalog import CatalogPane
from .commands import Commands
from .unit import UnitPane

WIDTHS = [256, 520, 434]
ARMY_WIDTH, NARROWEST_CATALOG = 430, 190  # where the options need the room
MAX_NEWS = 6


def _usual_widths(game: Game) -> list[int]:
    """Where each option has a line of words beside it, they get what the other panes can spare."""
    if game.has_forces or not game.has_reminders:
        return WIDTHS
    longest = max((text_width(unit.name) for unit in islice(game.units.values(), 100)), default=0)
    catalog = min(max(longest + 96, NARROWEST_CATALOG), WIDTHS[0])  # with its price and its button
    return [catalog, ARMY_WIDTH, sum(WIDTHS) - catalog - ARMY_WIDTH]


class ListTab(QWidget):
    def __init__(self, workspace: Workspace, document: Document) -> None:
        super().__init__()
        self.document = document
        self.commands = commands = Commands(workspace, document, self)
        self.catalog, self.army, self.unit = CatalogPane(commands), ArmyPane(commands), UnitPane(commands)
        self.news, self.danger = Banner(closable=True), DangerBanner(workspace, document)
        self._told: object = None
        self._split = QSplitter(handleWidth=1, childrenCollapsible=False)
        for at, pane in enumerate((self.catalog, self.army, self.unit)):
            self._split.addWidget(pane)
            self._split.setStretchFactor(at, (1, 3, 3)[at])
            pane.setMinimumWidth((180, 380, 340)[at])
        widths = recall("panes", _usual_widths(document.game))
        self._split.setSizes([width for width in widths if isinstance(width, int)])
        self._split.splitterMoved.connect(lambda: remember("panes", self._split.sizes()))
        layout = top_to_bottom(self.danger, self.news, self._split, spacing=0)
        layout.setStretchFactor(self._split, 1)
        self.setLayout(layout)
        self.news.setProperty("flush", True)
        self.setFocusProxy(self.army.list if document.army.units else self.catalog.search)
        self.catalog.looked_at.connect(self.unit.preview)
        self.army.list.moved.connect(self.unit.end_preview)
        self.army.slot_wanted.connect(self.find_units)
        self.army.options_wanted.connect(self.go_to_options)
        self.army.problems.wanted.connect(self._go_to_culprit)
        document.file_changed.connect(self._show_news)
        self._show_news()
        self.danger.refresh()

    def finish_typing(self) -> bool:
        """Make what is half typed count. False if it cannot be read, and the user would rather correct it."""
        finish_typing()
        for note in self.findChildren(FieldNote):
            if note.refused:
                self.commands.workspace.show(self.document)
                question, correct = f"{note.field.accessibleName()} cannot be read.", "Correct it"
                if ask(self, question, note.text, "Go on without it", correct, default=correct) == correct:
                    note.field.setFocus()
                    return False
        return True

    def find_units(self, words: str | None = None) -> None:
        if words is not None:
            self.catalog.search.setText(words)
        self.catalog.search.setFocus()
        self.catalog.search.selectAll()

    def print_cards(self) -> None:
        from armybuilder.gui.printing.cards_dialog import CardsDialog

        if self.finish_typing():
            CardsDialog(self, self.commands.workspace, self.document).open()

    def export_roster(self) -> None:
        from armybuilder.gui.printing.roster_dialog import RosterDialog

        if self.finish_typing():
            RosterDialog(self, self.commands.workspace, self.document).open()

    def go_to_options(self) -> None:
        self.unit.end_preview()
        if self.document.unit:
            self.unit.options.setFocus()

    def go_to_next_pane(self, step: int = 1) -> None:
        self.unit.end_preview()
        stops = [self.catalog.search, self.army.list, self.army.problems.list, self.unit.options]
        stops = [stop for stop in stops if stop.isVisible()]
        focus = QApplication.focusWidget()
        at = next((at for at, stop in enumerate(stops) if stop is focus), -1 if step > 0 else 0)
        stops[(at + step) % len(stops)].setFocus()

    @guarded
    def focusNextPrevChild(self, next: bool) -> bool:
        """Qt also calls this when what has the focus vanishes. It must not then fall into a name."""
        focus = self.focusWidget()
        if self.isVisible() and focus and not (focus.isVisible() and focus.isEnabled()):
            (self.army.list if self.army.list.isVisible() else self.catalog.search).setFocus()
            return True
        return super().focusNextPrevChild(next)

    def _go_to_culprit(self, problem: Problem) -> None:
        roster, subject = self.document.roster, problem.subject or ""
        self.unit.end_preview()
        if problem.units:
            self.document.select(problem.units[-1])
            found = self.unit.options.go_to_entry(subject)
            (self.unit.options if found else self.army.list).setFocus()
        elif subject in self.army.header.budgets:
            self.army.header.go_to_limit(subject)
        elif section := next((s for s in roster.sections if s.slot and s.slot.id == subject), None):
            self.army.want_slot(section)
        elif entry := next((entry for entry in roster.offers if entry.id == subject), None):
            self.find_units(entry.name)
        elif self.unit.options.go_to_entry(subject):
            self.go_to_options()

    def _show_news(self) -> None:
        file = self.document.file
        notices = [notice.message for notice in file.notices]
        lines = [*notices, *file.changes]
        if lines != self._told:
            self._told = lines
            name = f"“{file.path.name}”" if file.path else "This list"
            shown = [_paragraph(f"{name}:", notices), _paragraph("The catalog has changed.", file.changes)]
            self.news.say("\n".join(filter(None, shown)), "warning")
            if lines:
                announce(self.news, self.news.label.text())
            self.news.setToolTip(tooltip("\n".join(lines[:60])))


def _paragraph(lead: str, sentences: Sequence[str]) -> str:
    more = [f"And {len(sentences) - MAX_NEWS} more."] if len(sentences) > MAX_NEWS else []
    return " ".join([lead, *sentences[:MAX_NEWS], *more]) if sentences else ""
