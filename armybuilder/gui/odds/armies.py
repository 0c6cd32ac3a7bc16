"""Army against army: which two, and either their damage or their duels and battle."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from armybuilder.combat import Fighter
from armybuilder.gui.kit.fields.dropdown import Dropdown
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT
from armybuilder.gui.kit.widgets import (
    ElidedLabel,
    Label,
    frame,
    icon_button,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.state.document import Document
from armybuilder.gui.state.workspace import Contender
from armybuilder.rules import Army, InputError, evaluate

from .battle import BattleView
from .damage import DamageView
from .pasting import PasteButton
from .scenario import Scenario
from .terms import TermGrid
from .words import TONES, by_hand

TYPICAL = "@typical"  # in the second menu, in place of an army


class ArmiesView(QWidget):
    attack_wanted = Signal()  # the scenario's corners hold it
    duel_wanted = Signal()

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.scenario = scenario
        self._armies: dict[str, tuple[str, Army]] = {}  # each one's name and army, by a key for its menu
        self._examples: dict[str, tuple[str, Army]] = {}
        self.menus = [Dropdown("First army"), Dropdown("Second army")]
        self.conditions = [TermGrid(across=True), TermGrid(across=True)]
        self.by_hand = [ElidedLabel(role="small", tone=tone) for tone in TONES]
        self.damage, self.fights = DamageView(scenario), BattleView(scenario)
        self.tabs, self._views = QTabBar(expanding=False), QStackedWidget()
        self.tabs.setAccessibleName("What to compare")
        for name, view in (("Damage in one attack", self.damage), ("Duels and battle", self.fights)):
            self.tabs.addTab(name)
            self._views.addWidget(view)
        self.swap = icon_button("swap-horizontal", "Swap the armies", self._swap)
        self.paste = PasteButton(scenario, "Paste an opponent's list")
        choosers = side_by_side(self._chooser(0), self.swap, self._chooser(1), spacing=TIGHT)
        views = side_by_side(self.tabs, None, self.paste)
        layout = top_to_bottom(choosers, views, self._views, spacing=TIGHT + 2)
        layout.setStretchFactor(self._views, 1)
        self.setLayout(layout)
        self.tabs.currentChanged.connect(self.refresh)
        self.paste.opened.connect(self._oppose)
        self.damage.chosen.connect(self._open_attack)
        self.fights.chosen.connect(self._open_duel)

    def _chooser(self, side: int) -> QWidget:
        menu, conditions = self.menus[side], self.conditions[side]
        menu.setMinimumHeight(26)
        menu.activated.connect(self.refresh)
        conditions.edited.connect(partial(self.scenario.set_condition, side))
        title = side_by_side(Label(menu.accessibleName(), "caption", TONES[side]), self.by_hand[side])
        title.setStretchFactor(self.by_hand[side], 1)
        army = top_to_bottom(title, menu, spacing=2)
        chooser = side_by_side(army, conditions, margins=(PAD, GAP - 2, PAD, GAP), spacing=PAD)
        chooser.setStretchFactor(army, 1)
        return frame(chooser, "panel")

    def refresh(self) -> None:
        """Only the view in front is worked out, so the slow duels and battle wait to be asked for."""
        scenario = self.scenario
        self._offer_armies()
        for side, grid in enumerate(self.conditions):
            grid.show_terms(
                list(scenario.matchmaker.conditions.values()), {}, scenario.corners[side].conditions
            )
            grid.setVisible(bool(grid.fields))
            said = (
                by_hand(scenario.matchmaker, self._army(side))
                if self.menus[side].chosen in self._armies
                else []
            )
            self.by_hand[side].setText(f"By hand: {'; '.join(said)}" if said else "")
            self.by_hand[side].setToolTip(tooltip("\n".join(said)))
        view = self.fights if self.tabs.currentIndex() else self.damage
        self._views.setCurrentWidget(view)
        self.swap.setEnabled(self.menus[1].chosen != TYPICAL)
        if view is self.damage:
            self.fights.pause()
        if not self._armies:
            view.refuse(InputError(f"Start or open a {scenario.game.name} list, and it can fight here."))
            return
        first, names = self._army(0), [menu.currentText() for menu in self.menus]
        second = None if self.menus[1].chosen == TYPICAL else self._army(1)
        if view is self.damage:
            self.damage.show_armies(first, second)
        elif second:
            self.fights.show_armies([first, second], names)
        else:
            view.refuse(
                InputError("A battle needs a second army. Choose one above, or paste an opponent's list.")
            )

    def _army(self, side: int) -> Army:
        return self._armies[self.menus[side].chosen][1]

    def _offer_armies(self) -> None:
        scenario, library = self.scenario, self.scenario.workspace.library
        for path in () if self._examples else library.examples(scenario.game.id):
            try:
                army = library.open(path).army
            except InputError:  # lint says what is wrong with it
                continue
            self._examples[str(path)] = army.name or path.stem, army
        lists = {each.key: (each.title, each.army) for each in scenario.documents if not each.is_designs}
        armies = [army for _, army in lists.values()]
        self._armies = lists | {key: pair for key, pair in self._examples.items() if pair[1] not in armies}
        names = {
            key: name if key in lists else f"{name} (example)" for key, (name, _) in self._armies.items()
        }
        current = scenario.workspace.current
        order = sorted(names, key=lambda key: not (current and key == current.key))
        usual = [*order, TYPICAL] if order else ["", TYPICAL]
        offers = names, names | {TYPICAL: "Typical targets"}
        for menu, offered, key in zip(self.menus, offers, usual, strict=False):
            menu.offer(offered, menu.chosen if menu.chosen in offered else key)

    def _choose(self, side: int, key: str) -> None:
        self.menus[side].setCurrentIndex(self.menus[side].findData(key))

    def _swap(self) -> None:
        first, second = (menu.chosen for menu in self.menus)
        self._choose(0, second)
        self._choose(1, first)
        self.scenario.swap()

    def _oppose(self, opponent: Document) -> None:
        self._offer_armies()
        self._choose(1, opponent.key)
        self.refresh()

    def _open_attack(self, *sides: Contender | Fighter) -> None:
        self.scenario.corners[0].allies.clear()
        self.scenario.settings.update(self.scenario.for_the_map({}))  # so that its figure is the map's
        for corner, chosen in zip(self.scenario.corners, sides, strict=True):
            self.scenario.assign(corner, chosen)
        self.attack_wanted.emit()

    def _open_duel(self, *places: int) -> None:
        scenario = self.scenario
        for side, at in enumerate(places):
            army = self._army(side)
            unit = scenario.matchmaker.fighting_units(evaluate(scenario.game, army))[at]
            scenario.assign(scenario.corners[side], Contender(scenario.game, unit.selection, army))
        self.duel_wanted.emit()
