"""One side of an attack or a duel: its unit, and tabs for all that can be set about it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTabWidget, QWidget

from armybuilder.combat import Duel, Fighter
from armybuilder.combat.reading.sides import own_settings
from armybuilder.gui.kit.row_list.row import Row
from armybuilder.gui.kit.theme import GAP, PAD, TIGHT, font
from armybuilder.gui.kit.widgets import (
    ElidedLabel,
    Label,
    button,
    clear,
    frame,
    literal,
    rule,
    scrolled,
    side_by_side,
    tooltip,
    top_to_bottom,
)
from armybuilder.gui.parts import wording
from armybuilder.gui.parts.options import OptionRows
from armybuilder.rules import MenuItem, Unit, Value
from armybuilder.rules.model.terms import Term

from .abilities import AbilityList
from .corner import Corner
from .picker import UnitPicker
from .scenario import Scenario
from .targets import TargetList
from .terms import TermGrid
from .weapons import WeaponList
from .words import TONES, by_hand, defences

WIDTH = 292
LEFT = "@left"
CAPTIONS = {True: ("Attacker", "Target"), False: ("First side", "Second side")}  # by whether it is one attack


class _Options(OptionRows):
    """Tried on here, and never written to the unit's list."""

    def __init__(self, panel: "SidePanel") -> None:
        super().__init__(panel.scenario.workspace)
        self._panel = panel
        self.setWordWrap(True)

    def decorate(self, made: Row, item: MenuItem) -> None:
        made.wrap = True  # the panel is narrow, and names often differ only at their ends

    def choose(self, item: MenuItem, count: int) -> None:
        scenario = self._panel.scenario
        if not self._panel.corner.known:  # the rows are still those of the unit before
            return
        self._panel.corner.choose(scenario.game, item.parent, item.entry.id, count)
        scenario.changed.emit()


class SidePanel(QFrame):
    def __init__(self, scenario: Scenario, side: int) -> None:
        super().__init__()
        self.scenario, self.side = scenario, side
        self.setProperty("kind", "panel")
        self.setFixedWidth(WIDTH)
        self.unit = button("", self._pick, "chevron-down")
        self.unit.setObjectName("picker")
        self.unit.setAccessibleName(CAPTIONS[True][side])
        self.unit.setFont(font("strong"))
        self.price, self.source = Label(role="strong"), ElidedLabel(role="small", tone="muted")
        self.conditions, self.hurt, self.what_if = TermGrid(), TermGrid(), TermGrid()
        self.own_settings, self.by_hand = TermGrid(), Label(role="small", tone="accent", wrap=True)
        self.by_hand.hide()
        self._own_caption = Label("This side only", "caption", TONES[side])
        self.options = _Options(self)
        self.reset = button("Back to its own stats", self._reset, "restore", "quiet")
        self.pin = button("Pin as my opponent", self._pin, "pin-outline", "quiet")
        self.pin.setToolTip(
            tooltip("While you build, each option shows what it does to the odds against this.")
        )
        hint = Label(
            "A stat set here replaces the base one, before options add to it.", "small", "muted", True
        )
        self._workings = top_to_bottom(margins=(0, GAP, 0, 0), spacing=6)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("About this side")
        self.tabs.setUsesScrollButtons(False)
        policy = self.tabs.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.tabs.setSizePolicy(policy)
        self.tabs.hide()  # until its unit is known
        self.lead = TargetList(scenario) if side else WeaponList(scenario)
        self.abilities = AbilityList(scenario)
        self._state = _scrolled(
            self.conditions, self.hurt, self._own_caption, self.own_settings, frame(self._workings)
        )
        self._supposing = _scrolled(self.what_if, hint, self.reset)
        self.tabs.addTab(self.lead, ("Weapons", "Targets")[side])
        self.tabs.addTab(self.abilities, "Abilities")
        self.tabs.addTab(self._state, "State")
        self.tabs.addTab(self.options, "Options")
        self.tabs.addTab(self._supposing, "What if")
        self.tabs.currentChanged.connect(self._show_options)
        self._caption = Label("", "caption", TONES[side])
        self._attacking: bool | None = None
        title = side_by_side(self._caption, None, self.price)
        head = top_to_bottom(
            title, self.unit, self.source, self.by_hand, margins=(PAD, PAD - 4, PAD, 0), spacing=TIGHT
        )
        self.setLayout(
            top_to_bottom(
                head, self.tabs, side_by_side(None, self.pin, None), margins=(1, 1, 1, TIGHT), spacing=2
            )
        )
        self.conditions.edited.connect(partial(scenario.set_condition, side))
        self.own_settings.edited.connect(self._set_own)
        self.what_if.edited.connect(self._suppose)
        self.hurt.edited.connect(self._hurt)
        self._base: dict[str, Value] = {}
        self._full = 0

    @property
    def corner(self) -> Corner:
        return self.scenario.corners[self.side]

    def show_unit(self, attacking: bool) -> None:
        """Once its corner is known. `attacking` is for one attack, rather than a duel."""
        scenario, corner = self.scenario, self.corner
        assert corner.known
        unit, fighter = corner.known.unit, corner.known.fighter
        self._show_name(fighter.name, attacking)
        self.tabs.show()
        self.price.setText(_price(unit) if unit else "")
        about = [self._origin(unit)] if unit else []
        if not unit or (attacking and self.side and scenario.game.has_forces):
            about.insert(0, defences(scenario.matchmaker, fighter))
        self.source.setText(about[0])
        self.source.setToolTip(tooltip("\n".join(about), fighter.name))
        self.conditions.show_terms(list(scenario.matchmaker.conditions.values()), {}, corner.conditions)
        own = [] if attacking else list(own_settings(scenario.game).values())
        self.own_settings.show_terms(own, scenario.values, corner.own_settings)
        self._own_caption.setVisible(bool(own))
        corners = scenario.attackers if attacking and not self.side else [corner]
        self.abilities.show_corners(corners)
        self._show_by_hand(corners)
        self.pin.setText("Unpin" if scenario.pinned is corner else "Pin as my opponent")
        self.pin.setVisible(bool(self.side) or not attacking or scenario.pinned is corner)
        self._show_what_if(unit)
        self._trim_wounds(fighter)
        self._offer_tabs(attacking, unit)
        self._show_options()

    def _show_by_hand(self, corners: list[Corner]) -> None:
        said = dict.fromkeys(
            words
            for each in corners
            if not isinstance(each.unit, Fighter)
            for words in by_hand(self.scenario.matchmaker, each.army, each.unit.id)
        )
        self.by_hand.setText(f"By hand: {', '.join(said)}")
        self.by_hand.setVisible(bool(said))

    def show_refused(self, attacking: bool) -> None:
        """Its unit cannot fight, so all that it offers is to choose another."""
        self._show_name(self.scenario.name_of(self.corner), attacking)
        self.price.clear()
        self.source.clear()
        self.by_hand.hide()
        self.tabs.hide()

    def _show_name(self, name: str, attacking: bool) -> None:
        caption = CAPTIONS[attacking][self.side]
        self._caption.setText(caption)
        self.unit.setText(
            literal(self.unit.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, WIDTH - 84))
        )
        self.unit.setAccessibleName(f"{caption}: {name}")

    def _origin(self, unit: Unit) -> str:
        home = self.scenario.home_of(self.corner)
        if home:
            origin = home.title
        elif self.corner.linked:
            origin = self.corner.army.name or "From the catalog"
        else:
            origin = "With options tried on here"
        return " · ".join(filter(None, (origin, wording.summary(unit))))

    def _offer_tabs(self, attacking: bool, unit: Unit | None) -> None:
        offered = {
            self.lead: attacking,
            self.abilities: bool(unit and self.scenario.matchmaker.effects),
            self.options: unit is not None,
            self._supposing: bool(self.what_if.fields),
        }
        for page, visible in offered.items():
            self.tabs.setTabVisible(self.tabs.indexOf(page), visible)
        if attacking != self._attacking:
            self.tabs.setCurrentWidget(self.lead if attacking else self._state)
        self._attacking = attacking

    def _show_options(self) -> None:
        """Only while they are in view, since a large unit's menu takes a while."""
        known = self.corner.known
        if known and known.unit and self.tabs.currentWidget() is self.options:
            self.options.show_unit(known.unit)

    def _show_what_if(self, unit: Unit | None) -> None:
        corner, self._base = self.corner, {}
        if unit:
            weapon = unit.weapons[0].stats if unit.weapons else {}
            bought = {
                child.entry for child in unit.selection.children
            }  # a stat bought point by point is all base
            own = {
                id: value if id in bought else unit.stat_receipt(id).base for id, value in unit.stats.items()
            }
            self._base = {**weapon, **own}
        stats = [stat for id, stat in self.scenario.matchmaker.what_ifs.items() if id in self._base]
        self.what_if.show_terms(stats, self._base, corner.what_if)
        self.reset.setVisible(bool(corner.what_if))
        self.tabs.setTabText(self.tabs.indexOf(self._supposing), "What if •" if corner.what_if else "What if")

    def show_workings(self, duel: Duel | None) -> None:
        """The arithmetic of one of its attacks, and the game's other figures."""
        clear(self._workings)
        if duel is None:
            return
        self._workings.addWidget(rule())
        self._workings.addWidget(Label("One attack", "caption", TONES[self.side]))
        for working in duel.arithmetic(self.side):
            terms = [Label(working.itemised, "small", "muted", True)] if working.terms else []
            self._workings.addLayout(top_to_bottom(Label(working.result, wrap=True), *terms, spacing=0))
        extras = duel.extras
        if extras:
            self._workings.addWidget(rule())
        for extra in extras:
            self._workings.addWidget(Label(f"{extra.name}: {extra.words[self.side]}", wrap=True))

    def _trim_wounds(self, whole: Fighter) -> None:
        """An edit may leave it with less strength than it was said to have, or fewer uses to spend."""
        corner, scenario = self.corner, self.scenario
        duel = scenario.matchmaker.duel(whole, whole, scenario.values)
        self._full, uses = duel.full(0), duel.uses(0)
        corner.left = corner.left if corner.left and corner.left < self._full else None
        corner.spent = {id: min(count, uses[id].most) for id, count in corner.spent.items() if id in uses}
        self._show_wounds(duel)

    def _show_wounds(self, duel: Duel) -> None:
        corner, about = self.corner, "Lower it to start hurt."
        terms = [
            Term(
                LEFT, f"{duel.strength_name} to start", default=self._full, min=1, max=self._full, text=about
            )
        ]
        terms += [Term(id, f"{use.name} spent", min=0, max=use.most) for id, use in duel.uses(0).items()]
        self.hurt.show_terms(
            terms[self._full < 2 :], {}, {**({LEFT: corner.left} if corner.left else {}), **corner.spent}
        )

    def _pick(self) -> None:
        UnitPicker(
            self.unit, self.scenario, partial(self.scenario.assign, self.corner), target=bool(self.side)
        )

    def _suppose(self, id: str, value: Value) -> None:
        self.scenario.set(self.corner.what_if, id, None if value == self._base.get(id) else value)

    def _set_own(self, id: str, value: Value) -> None:
        scenario = self.scenario
        shared = scenario.values.get(id, scenario.matchmaker.settings[id].default)
        scenario.set(self.corner.own_settings, id, None if value == shared else value)

    def _hurt(self, id: str, value: int) -> None:
        if id == LEFT:
            self.corner.left = value
            self.scenario.changed.emit()
        else:
            self.scenario.set(self.corner.spent, id, value or None)

    def _reset(self) -> None:
        self.corner.what_if.clear()
        self.scenario.changed.emit()

    def _pin(self) -> None:
        self.scenario.pin(None if self.scenario.pinned is self.corner else self.corner)
        if self.scenario.pinned:
            self.scenario.workspace.say(
                "Pinned. In your lists, each option now shows what it does against this."
            )


def _price(unit: Unit) -> str:
    """With its leaders."""
    costs = {id: sum(each.costs.get(id, 0) for each in (unit, *unit.leaders)) for id in unit.costs}
    return wording.price(unit.game, costs)


def _scrolled(*parts: QWidget) -> QWidget:
    return scrolled(top_to_bottom(*parts, None, margins=(PAD, GAP + 2, PAD, GAP), spacing=TIGHT))
