"""Choosing a faction and, in a game whose armies have several forces, the kind of force."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QMenu, QWidget

from armybuilder.gui.kit.background import Background
from armybuilder.gui.kit.theme import PAD, WIDE
from armybuilder.gui.kit.widgets import Label, button, captioned, literal, side_by_side, top_to_bottom
from armybuilder.gui.state.document import Document
from armybuilder.rules import Army, Entry, Game, InputError, edits, evaluate
from armybuilder.rules.editing.homes import Home, homes_for
from armybuilder.rules.model.army import MAX_FORCES

from .arranging import allows_one
from .commands import Commands

_Kind = tuple[str, int, str]  # an entry's id, the key of the force that it would be in, and what to call it


def _kinds_on_offer(game: Game, army: Army, faction: str) -> list[_Kind]:
    """If the rules hide every kind, all are given, so that a list can still be started."""
    roster = evaluate(game, army)
    kinds = [(offer.entry.id, 0, offer.name) for offer in roster.force_offers(faction=faction)]
    for host in roster.forces:
        for offer in roster.force_offers(host.key, faction):
            kinds.append((offer.entry.id, host.key, f"{offer.name}, in {host.name}"))
    return kinds or [(kind.id, 0, kind.name) for kind in game.factions[faction].forces]


class ForceChooser(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._army = Army("")
        self._kinds: list[tuple[str, int]] = []  # an entry's id, and the key of the force that it would be in
        self.faction, self.kind = QComboBox(), QComboBox()
        for box in (self.faction, self.kind):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(12)
        self._faction_field, self._kind_field = (
            captioned(self.faction, "Faction"),
            captioned(self.kind, "Force"),
        )
        self.setLayout(side_by_side(self._faction_field, self._kind_field, spacing=PAD))
        self._loading = Background(self, "games")
        self.faction.currentIndexChanged.connect(self._load_kinds)

    def show_game(self, game: Game, army: Army | None = None) -> None:
        """`army` is the one that the force is for, if there is one yet."""
        self._game, self._army = None, army or Army(game.id)
        self.faction.clear()
        for faction in game.factions.values():
            self.faction.addItem(faction.name, faction.id)
        self.faction.view().setMinimumWidth(self.faction.view().sizeHintForColumn(0) + WIDE)
        if self._army.forces and self._army.forces[0].faction in game.factions:
            self.faction.setCurrentIndex(self.faction.findData(self._army.forces[0].faction))
        self._game = game
        self._kind_field.setVisible(game.has_forces)
        self._faction_field.setVisible(bool(game.factions))
        self._load_kinds()

    @property
    def faction_id(self) -> str | None:
        id: str | None = self.faction.currentData()
        return id

    @property
    def force(self) -> tuple[str, str, int] | None:
        """The arguments of `edits.add_force`, once they are known."""
        if self.faction_id is None or self.kind.currentIndex() < 0:
            return None
        return self.faction_id, *self._kinds[self.kind.currentIndex()]

    def _load_kinds(self) -> None:
        self._loading.cancel()
        self.kind.clear()
        if self._game and self._game.has_forces and self.faction_id:
            game, army, faction = self._game, self._army, self.faction_id
            self.kind.setPlaceholderText("Reading its catalog…")
            self._loading.start(
                lambda _: _kinds_on_offer(game, army, faction), self._show_kinds, self._show_failure
            )
        self.changed.emit()

    def _show_kinds(self, offered: Sequence[_Kind]) -> None:
        self._kinds = [(id, within) for id, within, _ in offered]
        self.kind.setPlaceholderText("It has none")
        self.kind.addItems([name for *_, name in offered])
        self.kind.setCurrentIndex(0)
        self.changed.emit()

    def _show_failure(self, error: InputError) -> None:
        self.kind.setPlaceholderText(error.cause)


class AddForce(QDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent)
        self.setWindowTitle("Add a force")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.document, self.chooser = document, ForceChooser()
        self.add = button("Add the force", self._add, kind="primary")
        self.add.setDefault(True)
        buttons = side_by_side(None, button("Cancel", self.reject), self.add)
        self.setLayout(
            top_to_bottom(Label("Add a force", "title"), self.chooser, buttons, margins=WIDE, spacing=PAD)
        )
        self.setMinimumWidth(560)
        room = len(document.army.forces) < MAX_FORCES
        self.chooser.changed.connect(lambda: self.add.setEnabled(room and self.chooser.force is not None))
        self.chooser.show_game(document.game, document.army)

    def _add(self) -> None:
        force = self.chooser.force
        if force:
            add_force(self.document, *force)
        self.accept()


def add_force(document: Document, faction: str, entry: str, within: int) -> None:
    """New units then go into it."""
    if len(document.army.forces) >= MAX_FORCES:
        return
    army = edits.add_force(document.game, document.army, faction, entry, within)
    document.edit("Add a force", army)
    document.select(None)
    document.select_force(army.forces[-1].key)


def forces_menu(parent: QWidget, document: Document, host: int) -> QMenu:
    """Offers the kinds of force that can be added to the one whose key is `host`."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for offer in document.roster.force_offers(host) if len(document.army.forces) < MAX_FORCES else ():
        if may_add(document, offer.entry, host):
            add = partial(add_force, document, offer.entry.faction or "", offer.entry.id, host)
            menu.addAction(literal(offer.name), add)
    if menu.isEmpty():
        menu.addAction("No force can be added here just now").setEnabled(False)
    return menu


def may_add(document: Document, kind: Entry, host: int) -> bool:
    """Not if only one of its kind is allowed, and the force whose key is `host` has that already."""
    return not (
        allows_one(kind) and any((f.entry, f.within) == (kind.id, host) for f in document.army.forces)
    )


def homes_menu(parent: QWidget, commands: Commands, unit: str, slot: Entry) -> QMenu:
    """Offers the forces that could take the unit with that id, which the present force cannot."""
    document, menu = commands.document, QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def add_to(home: Home) -> None:
        document.edit("Add a force", home.army)  # which is no edit, if the list has it already
        document.select_force(home.force)
        commands.add([edits.new_unit(document.game, document.army, unit, home.force)])

    for home in homes_for(document.roster, unit, slot, document.force):
        if not home.new or may_add(document, home.new, home.army.forces[-1].within):
            menu.addAction(literal(f"Add to {home.name}"), partial(add_to, home))
    if menu.isEmpty():
        menu.addAction("No force on offer can take it").setEnabled(False)
    menu.addSeparator()
    menu.addAction("Add here anyway", partial(add_to, Home("", document.army, document.force)))
    return menu
