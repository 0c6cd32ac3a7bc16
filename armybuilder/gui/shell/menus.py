"""Every command of the window, with its name, its keys, and when it applies."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QUndoGroup, QUndoStack
from PySide6.QtWidgets import QMainWindow, QMenu, QToolButton, QWidget
from shiboken6 import isValid

from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.theme import CHOICES, GAP, theme
from armybuilder.gui.kit.widgets import button, literal
from armybuilder.gui.lists.page import ListsPage
from armybuilder.gui.parts.tabbed import TabbedPage

from . import help
from .pages import Page

if TYPE_CHECKING:
    from armybuilder.gui.battles.tab import BattleTab
    from armybuilder.gui.lists.tab import ListTab

Key = QKeySequence.StandardKey
Keys = Sequence[Key | str]
Need = Literal["list", "forces", "unit"]


class Menus(QObject):
    def __init__(
        self,
        window: QMainWindow,
        lists: ListsPage,
        *,
        pages: Sequence[Page],
        current_page: Callable[[], QWidget],
        new_game: Callable[[], None],
        add_game: Callable[[], None],
    ) -> None:
        super().__init__(window)
        self.window, self.lists, self.workspace = window, lists, lists.workspace
        self._current_page = current_page
        self.actions: dict[str, QAction] = {}  # by their first words on the menu
        self._needs: dict[QAction, Callable[[], object]] = {}  # each applies while this is true
        self._buttons: list[QWidget] = []  # beside the tabs
        self._history, self._no_history = QUndoGroup(self), QUndoStack(self)
        self._discreet = False  # a battle is in view, as one army sees it
        self._menu: QMenu  # the one being filled
        self._file(new_game, add_game)
        self._edit()
        self._unit()
        self._list()
        self._battle()
        self._view(pages)
        self._begin("&Help")
        self._add("Rules of the game", partial(self.workspace.show_page, "rules"), [Key.HelpContents, "F1"])
        self._add("Keyboard shortcuts", lambda: help.Shortcuts(window).show(), ["Ctrl+/"])
        self._add("About Army Builder", lambda: help.About(window).show())
        self.workspace.history_changed.connect(self.refresh)

    @property
    def _page(self) -> TabbedPage[Any, Any]:
        """The page of documents that is in front, or else the lists'."""
        page = self._current_page()
        return page if isinstance(page, TabbedPage) else self.lists

    @property
    def _tab(self) -> "ListTab | BattleTab | None":
        """The list or battle that is in view."""
        return self._page.tab if self._page is self._current_page() else None

    @property
    def battle_tab(self) -> "BattleTab | None":
        return None if self._page is self.lists else self._page.tab

    def refresh(self) -> None:
        """Enable the commands that apply to the page, the document and the unit in front."""
        document = self._tab.document if self._tab else None
        for action, applies in self._needs.items():
            action.setEnabled(bool(applies()))
        self._discreet = self.battle_tab is not None and not self.battle_tab.is_referee
        self._history.setActiveStack(getattr(document or self._current_page(), "history", self._no_history))
        self._name_steps()
        for tool in self._buttons:
            tool.setVisible(document is not None)
        for name in ("New list", "New battle"):
            self.actions[name].setShortcuts(_sequences([Key.New] if self._page.shelf.noun in name else []))

    def _name_steps(self) -> None:
        """An army is not told what Undo would take back, since that may be the enemy's secret."""
        for name, step in (("Undo", self._history.undoText()), ("Redo", self._history.redoText())):
            if isValid(self.actions[name]):  # a history also speaks as the window is destroyed
                self.actions[name].setText(name if self._discreet else f"{name} {step}".strip())

    def _meets(self, need: Need) -> bool:
        tab = self.lists.tab
        if tab is None or tab is not self._tab:
            return False
        met = {
            "list": True,
            "forces": tab.document.game.has_forces,
            "unit": tab.document.selected is not None,
        }
        return met[need]

    def _file(self, new_game: Callable[[], None], add_game: Callable[[], None]) -> None:
        workspace, on = self.workspace, self._on_document
        self._begin("&File")
        self._add("New list", lambda: workspace.show(None), [Key.New], "plus")
        self._add("New battle", lambda: workspace.show_page("battles", ""), glyph="flag-plus-outline")
        self._add("Open…", lambda: self._page.filing.choose_and_open(), [Key.Open], "folder-open-outline")
        self._add("Open from the clipboard", lambda: self._page.filing.open_clipboard(), ["Ctrl+Shift+V"])
        self._menu.addSeparator()
        on("Save", lambda tab: self._page.filing.save(tab.document), [Key.Save], "content-save-outline")
        on("Save as…", lambda tab: self._page.filing.save_as(tab.document), ["Ctrl+Shift+S"])
        self._menu.addSeparator()
        self._on("list", "Print cards…", lambda tab: tab.print_cards(), [Key.Print], "printer-outline")
        self._on("list", "Export roster…", lambda tab: tab.export_roster(), ["Ctrl+E"], "export-variant")
        self._menu.addSeparator()
        self._add("New game…", new_game)
        self._add("Add game…", add_game)
        self._menu.addSeparator()
        on("Close tab", lambda tab: self._page.filing.close(tab.document), ["Ctrl+W", Key.Close])
        self._add("Quit", self.window.close, ["Ctrl+Q"]).setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self) -> None:
        self._begin("&Edit")
        for name, action, keys in (
            ("Undo", self._history.createUndoAction(self), [Key.Undo]),
            ("Redo", self._history.createRedoAction(self), [Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"]),
        ):
            action.setShortcuts(_sequences(keys))  # type: ignore[arg-type]
            action.setIcon(icon(name.lower()))
            self._menu.addAction(action)
            self.actions[name] = action
        self._history.undoTextChanged.connect(self._name_steps)
        self._history.redoTextChanged.connect(self._name_steps)
        self._menu.addSeparator()
        self._on("unit", "Cut unit", lambda tab: tab.commands.cut(), [Key.Cut], "content-cut")
        self._on("unit", "Copy unit", lambda tab: tab.commands.copy(), [Key.Copy], "content-copy")
        self._on("list", "Paste units", lambda tab: tab.commands.paste(), [Key.Paste], "content-paste")
        self._menu.addSeparator()
        self._on("list", "Find a unit to add", lambda tab: tab.find_units(), [Key.Find], "magnify")

    def _unit(self) -> None:
        self.unit_menu = self._begin("&Unit")
        on = partial(self._on, "unit")
        on("Rename", lambda tab: tab.unit.start_renaming(), ["F2"], "pencil-outline")
        on("Duplicate", lambda tab: tab.commands.duplicate(), ["Ctrl+D"], "content-duplicate")
        on("Remove", lambda tab: tab.commands.delete(), ["Del", "Ctrl+Backspace"], "trash-can-outline")
        on("Move up", lambda tab: tab.commands.move(-1), ["Alt+Up"], "arrow-up")
        on("Move down", lambda tab: tab.commands.move(1), ["Alt+Down"], "arrow-down")
        self._menu.addSeparator()
        on(
            "Receipt",
            lambda tab: tab.army.show_receipt(tab.document.selected),
            ["Ctrl+R"],
            "receipt-text-outline",
        )
        on("Compare…", lambda tab: tab.unit.compare(), ["Ctrl+K"], "compare-horizontal")
        on("Odds", lambda tab: tab.commands.duel(), ["Ctrl+U"], "sword-cross")
        on("Keep in My designs", lambda tab: tab.commands.keep_design(), ["Ctrl+B"], "bookmark-plus-outline")

    def _list(self) -> None:
        self._begin("&List")
        on = partial(self._on, "list")
        on("Complete the list", lambda tab: tab.commands.complete(), ["Ctrl+Return"], "auto-fix")
        on("Next problem", lambda tab: tab.army.problems.go_to_next(), ["F8"], "alert-circle-outline")
        on("Previous problem", lambda tab: tab.army.problems.go_to_next(-1), ["Shift+F8"])
        on("Fix the problem", lambda tab: tab.army.problems.fix_current(), ["Ctrl+."], "wrench-outline")
        self._menu.addSeparator()
        on("Rename the list", lambda tab: tab.army.header.start_renaming(), ["Shift+F2"])
        on("Change the limit", lambda tab: tab.army.header.go_to_limit(), ["Ctrl+L"])
        on("Notes on the list", lambda tab: tab.army.header.notes_button.toggle(), glyph="note-outline")
        self._on("forces", "Add a force…", lambda tab: tab.army.add_force())
        self._menu.addSeparator()
        on("My designs", lambda tab: self.workspace.open_designs(tab.document.game), glyph="bookmark-outline")
        on("Edit this game", lambda tab: self.workspace.show_page("workshop", tab.document.game.id))

    def _battle(self) -> None:
        self._begin("&Battle")
        on = self._in_battle
        on("End turn", lambda tab: tab.end_turn(), ["Ctrl+Return"], "flag-checkered", lambda tab: tab.can_end)
        on("Post turn…", lambda tab: tab.post_turn(), ["Ctrl+E"], "forum-outline")
        on("Overrule", lambda tab: tab.go_to_overrule(), ["Ctrl+R"], "gavel", lambda tab: tab.is_referee)
        self._menu.addSeparator()
        on(
            "The computer plays this unit",
            lambda tab: tab.computer_plays_unit(),
            ["Ctrl+G"],
            "robot-outline",
            lambda tab: tab.computer_can_play_unit,
        )
        on(
            "The computer plays this turn",
            lambda tab: tab.computer_plays_turn(),
            ["Ctrl+Shift+G"],
            when=lambda tab: tab.computer_can_play_turn,
        )
        on(
            "Estimate on this map…",
            lambda tab: tab.estimate(),
            ["Ctrl+U"],
            "scale-balance",
            lambda tab: tab.can_estimate,
        )

    def _view(self, pages: Sequence[Page]) -> None:
        self._begin("&View")
        for number, page in enumerate(pages, 1):
            self._add(page.name, partial(self.workspace.show_page, page.id), [f"Ctrl+{number}"], page.glyph)
        self._menu.addSeparator()
        self._add("Next tab", lambda: self._page.go_to_next_tab(1), [Key.NextChild, "Ctrl+PgDown"])
        self._add("Previous tab", lambda: self._page.go_to_next_tab(-1), [Key.PreviousChild, "Ctrl+PgUp"])
        self._on_document("Next pane", lambda tab: tab.go_to_next_pane(), ["F6"])
        self._on_document("Previous pane", lambda tab: tab.go_to_next_pane(-1), ["Shift+F6"])
        self._menu.addSeparator()
        self._themes = QActionGroup(self)
        for choice, name in zip(CHOICES, ("Light or dark, as the system", "Light", "Dark"), strict=True):
            self._themes.addAction(self._add(name, partial(theme().choose, choice))).setCheckable(True)
        self._menu.aboutToShow.connect(self._tick_theme)

    def _tick_theme(self) -> None:
        for choice, action in zip(CHOICES, self._themes.actions(), strict=True):
            action.setChecked(choice == theme().choice)

    def equip(self, page: TabbedPage[Any, Any]) -> None:
        """Put the commonest commands beside a page's tabs, and follow its state."""
        of_lists = page is self.lists
        for name in ("Undo", "Redo", "Save", *(["Export roster…"] if of_lists else [])):
            tool = QToolButton()
            self._buttons.append(tool)
            tool.setDefaultAction(self.actions[name])
            tool.setIconSize(QSize(19, 19))
            tool.setAccessibleName(name)
            tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            page.tools.addWidget(tool)
        if of_lists:
            chief = button("Print cards", self.actions["Print cards…"].trigger, "printer-outline", "primary")
        else:
            chief = button("Post turn…", self.actions["Post turn…"].trigger, "forum-outline")
        self._buttons.append(chief)
        page.tools.addSpacing(GAP)
        page.tools.addWidget(chief)
        page.state_changed.connect(self.refresh)

    def _begin(self, title: str) -> QMenu:
        self._menu = self.window.menuBar().addMenu(title)
        return self._menu

    def _add(self, name: str, run: Callable[[], object], keys: Keys = (), glyph: str = "") -> QAction:
        action = self.actions[name] = self._menu.addAction(literal(name))
        action.setShortcuts(_sequences(keys))
        if glyph:
            action.setIcon(icon(glyph))
        action.triggered.connect(lambda: run())
        return action

    def _on(
        self, need: Need, name: str, run: Callable[["ListTab"], object], keys: Keys = (), glyph: str = ""
    ) -> None:
        """A command on the list in front."""
        action = self._add(name, lambda: self.lists.tab and run(self.lists.tab), keys, glyph)
        self._needs[action] = partial(self._meets, need)

    def _on_document(self, name: str, run: Callable[[Any], object], keys: Keys = (), glyph: str = "") -> None:
        """A command on the tab in view, whether a list's or a battle's."""
        self._needs[self._add(name, lambda: self._tab and run(self._tab), keys, glyph)] = lambda: self._tab

    def _in_battle(
        self,
        name: str,
        run: Callable[["BattleTab"], object],
        keys: Keys = (),
        glyph: str = "",
        when: Callable[["BattleTab"], bool] = bool,
    ) -> None:
        """It may have a list's keys, since the two never apply at once."""
        action = self._add(name, lambda: self.battle_tab and run(self.battle_tab), keys, glyph)
        self._needs[action] = lambda: self.battle_tab and when(self.battle_tab)


def _sequences(keys: Keys) -> list[QKeySequence]:
    """Each once, since Qt ignores a key that is bound twice."""
    found = [
        s
        for key in keys
        for s in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    ]
    return list({sequence.toString(): sequence for sequence in found}.values())
