"""The Workshop page: every part of one game, to edit, with what lint says of it underneath."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QUndoGroup, QUndoStack
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from armybuilder.gui.kit.outside import open_outside
from armybuilder.gui.kit.questions import ask
from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import (
    TONE_ICONS,
    ElidedLabel,
    EmptyState,
    Glyph,
    button,
    frame,
    icon_button,
    rule,
    side_by_side,
    top_to_bottom,
)
from armybuilder.gui.parts.game_page import GamePage
from armybuilder.gui.parts.wording import plural
from armybuilder.gui.state.workspace import Workspace
from armybuilder.rules import InputError
from armybuilder.rules.words import slug
from armybuilder.storage.catalog.spellings import Keys
from armybuilder.workshop.lint.findings import Finding

from .actions import NewGame, add_game, share_game
from .bench import Bench
from .controls import AWAITS_ENTER
from .inspector import finish_typing
from .prices import PricesView
from .sections import DiceEditor, FormEditor, TableEditor
from .text import TextEditor

# Each table's name, what one of its rows is, and what it is for.
TABLES = {
    "units": ("Units", "unit", "Name one above, or copy rows from a spreadsheet and paste them in."),
    "weapons": ("Weapons", "weapon", "A weapon has stats of its own. A unit has it, or may buy it."),
    "abilities": (
        "Abilities",
        "ability",
        "An ability is a rule that prints on the card, and may change stats.",
    ),
    "options": ("Options", "option", "An option is anything else that several units may buy."),
    "factions": ("Factions", "faction", "With factions, an army takes its units from just one."),
    "slots": ("Slots", "slot", "A slot says how many units of a kind an army may have."),
    "limits": ("Army limits", "limit", "A limit bounds anything that can be counted over the whole army."),
    "stats": ("Stats", "stat", "The numbers in a unit's profile, such as Move."),
    "weapon-stats": ("Weapon stats", "stat", "The numbers in a weapon's profile, such as Range."),
    "currencies": ("Currencies", "currency", "What an army is bought with. With none, it is points."),
    "settings": ("List settings", "setting", "A choice that holds for a whole list, such as its scale."),
    "reference": ("Rules text", "topic", "The rules in your own words, for the Rules page and its card."),
}
FORMS = {
    "game": ("About", "Raise the version when you change prices. Saved lists then say what has changed."),
    "card": ("Cards", "With no fields chosen, a card shows every stat."),
}
GROUPS = {
    "Armies": ("units", "weapons", "abilities", "options", "factions", "slots", "limits"),
    "Game": ("game", "stats", "weapon-stats", "currencies", "settings", "duel", "card", "reference"),
    "Tools": ("prices", "files"),
}
NAMES = {id: words[0] for id, words in (TABLES | FORMS).items()} | {
    "duel": "Dice",
    "prices": "Fair prices",
    "files": "Files",
}


class Desk(QWidget):
    """Each editor is built when it is first shown."""

    def __init__(self, workspace: Workspace, id: str) -> None:
        super().__init__()
        self.bench = bench = Bench(workspace, id, self)
        self.editors: dict[str, QWidget] = {}
        self.parts, self._stack = RowList("Parts of the game", selects=True, row_height=28), QStackedWidget()
        self.parts.setFixedWidth(164)
        self._glyph, self.verdict, self.problems = (
            Glyph("check-circle"),
            ElidedLabel(role="strong"),
            RowList("Problems"),
        )
        where = "Every change is saved at once."
        if bench.draft.is_overlay:
            where = "Your changes are kept apart from the game as it came, and outlast upgrades."
        self._where = ElidedLabel(where, "small", "muted")
        self.try_out = button("Start a list", partial(workspace.game_wanted.emit, id), "plus", "quiet")
        status = side_by_side(self._glyph, self.verdict, self._where, self.try_out, margins=(PAD, 2, GAP, 2))
        status.setStretch(1, 1)
        status.setStretch(2, 2)
        right = top_to_bottom(
            self._stack, rule(), frame(top_to_bottom(status, self.problems, spacing=0), "pane"), spacing=0
        )
        right.setStretch(0, 1)
        self.setLayout(side_by_side(self.parts, rule(upright=True), right, spacing=0))
        self.parts.moved.connect(self.open)
        bench.changed.connect(self._follow)
        self._follow()
        self.open("units")

    def open(self, part: str) -> QWidget:
        finish_typing(self._stack)
        if part not in self.editors:
            self.editors[part] = self._editor(part)
            self._stack.addWidget(self.editors[part])
        self.parts.go_to(part)
        self._stack.setCurrentWidget(self.editors[part])
        return self.editors[part]

    def go_to(self, trail: Keys) -> None:
        editor = self.open(trail[0])
        if isinstance(editor, TableEditor):
            editor.go_to(trail)

    def unsaved(self) -> list[str]:
        """Save what can be, and name each thing that was typed and is still held only here."""
        finish_typing(self)
        self.bench.retry()
        held = [
            f"{refused.label}, “{refused.value or ''}”: {refused.cause}"
            for refused in self.bench.refused.values()
        ]
        for box in self.findChildren(QLineEdit, AWAITS_ENTER):
            if box.text().strip():
                held.append(f"{box.accessibleName()}, “{box.text()}”: It was typed, but not added.")
        editor = self.editors.get("files")
        if isinstance(editor, TextEditor) and not editor.save():
            held.append(f"The text of {editor.files.currentText()}: {editor.refusal}")
        return held

    def show_unsaved(self) -> None:
        """Go to the first thing that `unsaved` names."""
        for trail in self.bench.refused:
            self.go_to(trail if trail[0] in NAMES else ("game",))
            return
        for part, editor in self.editors.items():
            typing = any(box.text().strip() for box in editor.findChildren(QLineEdit, AWAITS_ENTER))
            if typing or (isinstance(editor, TextEditor) and editor.refusal):
                self.open(part)
                return

    def _editor(self, part: str) -> QWidget:
        if part in TABLES:
            return TableEditor(self.bench, part, *TABLES[part])
        if part in FORMS:
            return FormEditor(self.bench, () if part == "game" else (part,), part, FORMS[part][1])
        if part == "duel":
            return DiceEditor(self.bench)
        if part == "files":
            return TextEditor(self.bench)
        prices = PricesView(self.bench)
        prices.wanted.connect(self.go_to)
        return prices

    def _follow(self) -> None:
        bench, rows = self.bench, list[Row]()
        for group, parts in GROUPS.items():
            rows.append(heading(group, group))
            for part in parts:
                count, fault = (
                    len(bench.draft.items((part,))) if part in TABLES else 0,
                    bench.finding((part,)),
                )
                mark = fault and Cell(glyph=TONE_ICONS[fault.severity], tone=fault.severity)
                rows.append(
                    Row(part, NAMES[part], cells=[mark or Cell(str(count or ""), tone="muted", role="small")])
                )
        self.parts.show_rows(rows)
        errors = sum(finding.severity == "error" for finding in bench.findings)
        counts = (("error", errors), ("warning", len(bench.findings) - errors))
        tone = next((word for word, count in counts if count), "good")
        told = ", ".join(plural(count, word) for word, count in counts if count)
        self.verdict.setText(told or ("Checking…" if bench.checking else "No problems"))
        self._glyph.show_icon(TONE_ICONS[tone], tone)
        self.try_out.setEnabled(bench.loads)
        self.problems.show_rows([self._row(at, finding) for at, finding in enumerate(bench.findings)])
        height = sum(each.height(self._stack.width() - 10) for each in self.problems.rows[:4])
        self.problems.setFixedHeight(min(height + 2 * TIGHT, 104))
        self.problems.setVisible(bool(height))

    def _row(self, at: int, finding: Finding) -> Row:
        place = f"{finding.file.name}, line {finding.line}" if finding.file else ""
        in_text: Callable[[], None] = partial(self._go_to_line, finding)
        trail = [slug(str(step)) for step in finding.trail]
        return Row(
            at,
            finding.message,
            glyph=TONE_ICONS[finding.severity],
            glyph_tone=finding.severity,
            wrap=True,
            cells=[Cell(place, tone="accent", role="small", action=in_text)],
            action=partial(self.go_to, trail) if trail and trail[0] in NAMES else in_text,
        )

    def _go_to_line(self, finding: Finding) -> None:
        editor = self.open("files")
        if isinstance(editor, TextEditor) and finding.file in self.bench.draft.files:
            editor.open(finding.file, finding.line)


class WorkshopPage(GamePage):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._histories, self._no_history = QUndoGroup(self), QUndoStack(self)
        self._desks: dict[str, Desk] = {}  # each keeps its history while another is in front
        self.desk: Desk | None = None
        undo, redo = (
            icon_button("undo", "Undo", self._histories.undo),
            icon_button("redo", "Redo", self._histories.redo),
        )
        for each, signal in ((undo, self._histories.canUndoChanged), (redo, self._histories.canRedoChanged)):
            each.setEnabled(False)
            signal.connect(each.setEnabled)
        self.new = button("New game…", lambda: NewGame(workspace, self).open(), "plus", "primary")
        add = button("Add a game…", lambda: add_game(workspace, self), "tray-arrow-down")
        share = button("Share…", lambda: share_game(workspace, self, self.games.chosen), "export-variant")
        folder = icon_button("folder-open-outline", "Show the game's folder", self._show_folder)
        self._tools = frame(side_by_side(self.new, add, None, undo, redo, folder, share))

    def present(self, subject: object) -> None:
        """By a game's id. It need not load: mending it is what this page is for."""
        self.list_games(str(subject))
        found = next(
            (game for game in self.workspace.library.installed if game.id == self.games.chosen), None
        )
        if self.desk and found and self.desk.bench.draft.id == found.id:
            return
        finish_typing(self)
        self.desk = None
        try:
            if not (found and found.editable):
                raise InputError("BattleScribe data is read as it is. Its own editor changes it.")
            self.desk = self._desks[found.id] = self._desks.get(found.id) or Desk(self.workspace, found.id)
            self.put(self.desk, self._tools)
        except InputError as error:
            self.put(EmptyState("lock-outline", "This game cannot be edited here", str(error)), self._tools)
        self._histories.addStack(self.history)
        self._histories.setActiveStack(self.history)
        self.workspace.history_changed.emit()

    def game_to_show(self) -> str:
        """A glance at another game's list never puts away work in hand, nor a game for one that is locked."""
        wanted = super().game_to_show()
        editable = any(game.id == wanted and game.editable for game in self.workspace.library.installed)
        if self.desk and (self.history.count() or not editable):
            return self.games.chosen
        return wanted

    @property
    def history(self) -> QUndoStack:
        return self.desk.bench.history if self.desk else self._no_history

    def may_close(self) -> bool:
        """Asks first, if the workshop of any game holds typing that no file has."""
        for id, desk in self._desks.items():
            held = desk.unsaved()
            if held:
                question = "Some of what you typed in the workshop is not saved."
                detail = "\n".join(line[:300] for line in held[:8])
                answer = ask(self, question, detail, "Show me", "Discard it", "Cancel")
                if answer == "Show me":
                    self.workspace.show_page("workshop", id)
                    desk.show_unsaved()
                if answer != "Discard it":
                    return False
        return True

    def _show_folder(self) -> None:
        folder = self.workspace.library.find(self.games.chosen).folder
        if self.desk and self.desk.bench.draft.folder.exists():
            folder = self.desk.bench.draft.folder
        if not open_outside(folder):
            self.workspace.say(f"No program could show the folder {folder}.", "warning")
