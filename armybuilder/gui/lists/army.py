"""The middle pane: the army by slot, between its budgets and its problems."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame

from armybuilder.gui.kit.row_list.row import Cell, Row, heading
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.widgets import EmptyState, rule, tooltip, top_to_bottom
from armybuilder.gui.parts import wording
from armybuilder.output.cards.numbering import unit_numbers
from armybuilder.rules import Detachment, Problem, Section, Unit, edits
from armybuilder.rules.words import counted

from .commands import Commands
from .forces import AddForce, forces_menu
from .header import Header
from .problems import ProblemsPane, worth_showing
from .receipts import ReceiptPopup, cost_rows


class _UnitRows(RowList):
    dragged = Signal(int)  # the current unit, over the one with this id

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point = event.position().toPoint()
        over = self.row_at(point) if event.buttons() & Qt.MouseButton.LeftButton else None
        if over and isinstance(over.key, int) and over.key != self.current:
            # Only past its middle, or rows of unequal height would swap back and forth.
            middle, own = self.rect_of(over.key).center().y(), self.rect_of(self.current).center().y()
            if (point.y() - middle) * (middle - own) >= 0:
                self.dragged.emit(over.key)


class ArmyPane(QFrame):
    slot_wanted = Signal(str)  # by its name: the player wants a unit for it
    options_wanted = Signal()
    menu_wanted = Signal(QPoint)  # on the screen, for the selected unit

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.commands, self.document = commands, commands.document
        self.setProperty("kind", "pane")
        self._known: dict[int, tuple[object, Row]] = {}  # by unit: what its row was made from, and the row
        self.header, self.list = Header(self.document), _UnitRows("Army", selects=True)
        self.problems = ProblemsPane(commands)
        advice = "Add units from the catalog on the left, or let Complete draft a list for you."
        self._empty = EmptyState("flag-variant-outline", "No units yet", advice)
        layout = top_to_bottom(self.header, rule(), self.list, self._empty, self.problems, spacing=0)
        for part in (self.list, self._empty):
            layout.setStretchFactor(part, 1)
        self.setLayout(layout)
        self.list.moved.connect(self._select)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._want_menu)
        self.header.force_wanted.connect(self.add_force)
        self.document.force_changed.connect(self._show_force)
        self.list.dragged.connect(commands.move_to)
        self.document.changed.connect(self._follow)
        self.document.selection_changed.connect(self._show_selection)
        self._follow()
        self._show_selection()

    def _select(self, key: object) -> None:
        if isinstance(key, int):
            self.document.select(key)
        elif isinstance(key, tuple):
            self.document.select(None)
            self.document.select_force(key[1])
            self.list.go_to(key)

    def _want_menu(self, point: QPoint) -> None:
        if self.document.unit:
            self.menu_wanted.emit(self.list.viewport().mapToGlobal(point))

    def add_force(self) -> None:
        AddForce(self, self.document).open()

    def want_slot(self, section: Section) -> None:
        self.document.select_force(section.force_key)
        self.slot_wanted.emit(section.name if section.slot else "")

    def _show_selection(self) -> None:
        self.list.go_to(self.document.selected)
        # The problems below may be about to take more room.
        QTimer.singleShot(0, self, lambda: self.list.go_to(self.list.current))

    def _show_force(self) -> None:
        self._follow()
        if self.document.selected is None:
            self.list.go_to(("force", self.document.force))

    def _follow(self) -> None:
        about: dict[object, list[Problem]] = defaultdict(list)  # by unit and by subject
        for problem in worth_showing(self.document.game, self.document.problems):
            for key in (*problem.units, problem.subject):
                about[key].append(problem)
        rows: list[Row] = []
        numbers = unit_numbers(self.document.roster)
        forces = {force.key: force for force in self.document.roster.forces}
        depths = {key: force.depth for key, force in forces.items()}
        for at, section in enumerate(self.document.roster.sections):
            force = forces.pop(section.force_key, None)
            if force:
                rows.append(self._force(force))
            depth, start = depths.get(section.force_key, 0), len(rows)
            problems = about[section.slot.id] if section.slot else []
            # A game of forces has dozens of slots, so an empty one shows only if something is asked of it.
            asked = section.min or section.shares or problems or (depth and section.max)
            if not section.force_key or section.units or asked:
                rows.append(self._heading(at, section, problems))
            for unit in section.units:
                if not unit.bodyguard:  # a leader shows under its unit
                    rows += [
                        self._row(each, about.get(each.id, ()), numbers) for each in (unit, *unit.leaders)
                    ]
            if depth:  # under the name of its force, past the flag
                rows[start:] = [replace(row, depth=row.depth + 2 * depth) for row in rows[start:]]
        self.list.show_rows(rows)
        bare = not self.document.army.units and not any(
            s.slot or s.force_key for s in self.document.roster.sections
        )
        self.list.setVisible(not bare)
        self._empty.setVisible(bare)

    def _force(self, force: Detachment) -> Row:
        document, key = self.document, ("force", force.key)

        def rename(name: str) -> None:
            document.edit("Rename the force", edits.rename_force(document.army, force.key, name))

        def remove() -> None:
            document.edit(f"Remove {force.name}", edits.remove_force(document.army, force.key))

        ask = partial(self.list.ask, key, "Name of the force", force.name, rename)
        cells = [
            Cell(glyph="pencil-outline", tone="muted", name="Rename", on_hover=True, action=ask),
            Cell(glyph="trash-can-outline", tone="muted", name="Remove", on_hover=True, action=remove),
            Cell(wording.price(document.game, force.costs), role="strong", tone="accent"),
        ]
        if force.entry.forces:
            offer = partial(self._offer_forces, force)
            cells.insert(
                2, Cell("Add within…", tone="accent", name=f"Add a force to {force.name}", action=offer)
            )
        joined = force.key == document.force
        faction = force.faction.name if force.faction else ""
        if force.depth and force.faction == document.roster.forces[0].faction:
            faction = ""
        return Row(
            key,
            document.roster.force_label(force.key),
            detail=" · ".join(filter(None, [faction, "new units go here" if joined else ""])),
            glyph="flag-variant" if joined else "flag-variant-outline",
            glyph_tone="accent",
            tone="accent",
            role="strong",
            depth=force.depth,
            cells=cells,
            keys={Qt.Key.Key_F2: ask, Qt.Key.Key_Delete: remove},
        )

    def _offer_forces(self, host: Detachment) -> None:
        menu = forces_menu(self, self.document, host.key)
        menu.popup(self.list.corner_of(("force", host.key)) - QPoint(menu.sizeHint().width(), 0))

    def _heading(self, at: int, section: Section, problems: Sequence[Problem]) -> Row:
        glyph, tone = wording.mark(problems)
        find = partial(self.want_slot, section)
        add = Cell(glyph="plus", tone="accent", name=f"Add to {section.name}", action=find)
        made = heading(("section", at), section.name, add)
        tallies = [share.tally for share in section.shares]
        if section.min or section.max is not None or not (tallies or _is_configuration(section)):
            tallies.insert(0, section.tally)
        attached = sum(unit.count for unit in section.units if unit.bodyguard)
        if attached:
            tallies.append(f"{attached} attached")
        made.aside, made.tone = " · ".join(tallies), tone
        if problems:
            made.cells = [Cell(glyph=glyph, tone=tone, name=_told(problems)), add]
        return made

    def _row(self, unit: Unit, problems: Sequence[Problem], numbers: Mapping[int, range]) -> Row:
        """Kept while all that it shows stays as it is, since an edit seldom changes more than one unit."""
        aside = _aside(unit, numbers)
        facts = unit.name, aside, unit.selection, unit.entry, unit.slot, unit.costs, unit.choices, problems
        known = self._known.get(unit.id)
        if not known or known[0] != facts:
            known = self._known[unit.id] = facts, self._new_row(unit, problems, aside)
        return known[1]

    def _new_row(self, unit: Unit, problems: Sequence[Problem], aside: str) -> Row:
        commands, receipt = self.commands, partial(self.show_receipt, unit.id)
        price = wording.unit_price(unit, unit.count)
        cells = [
            Cell(
                glyph="content-copy", tone="muted", name="Duplicate", on_hover=True, action=commands.duplicate
            ),
            Cell(
                glyph="trash-can-outline", tone="muted", name="Remove", on_hover=True, action=commands.delete
            ),
            Cell(price, role="strong", name="Show the receipt", action=receipt),
        ]
        if unit.selection.notes:
            cells.insert(2, Cell(glyph="note-text-outline", tone="muted", name=unit.selection.notes))
        glyph, tone = wording.mark(problems)
        if unit.bodyguard and not glyph:
            glyph = "subdirectory-arrow-right"
        more, fewer = (partial(commands.set_count, unit.count + step) for step in (1, -1))
        summary = wording.summary(unit)
        nothing = "Nothing chosen" if unit.is_configuration and unit.entry.choices else ""
        return Row(
            unit.id,
            counted(unit.name, unit.count),
            detail=problems[0].statement if problems else summary or nothing,
            detail_tone=tone,
            glyph=glyph,
            glyph_tone=tone,
            role="strong",
            depth=1 if unit.bodyguard else 0,
            aside=aside,
            cells=cells,
            tip=partial(tooltip, f"{summary}\n{_told(problems)}".strip(), unit.name),
            action=self.options_wanted.emit,
            keys={Qt.Key.Key_Plus: more, Qt.Key.Key_Equal: more, Qt.Key.Key_Minus: fewer},
        )

    def show_receipt(self, id: int | None) -> None:
        if id is not None and (unit := self.document.roster.unit(id)):
            ReceiptPopup(self, cost_rows(unit), self.list.corner_of(id))


def _aside(unit: Unit, numbers: Mapping[int, range]) -> str:
    """The numbers on its cards, and whom it leads: “#3–4”, or “#2 · leads Archers #1”."""

    def marks(each: Unit) -> str:
        own = numbers.get(each.id)
        if not own or each.is_configuration:
            return ""
        return f"#{own[0]}" if len(own) == 1 else f"#{own[0]}–{own[-1]}"

    if not unit.bodyguard:
        return marks(unit)
    leads = f"leads {unit.bodyguard.name} {marks(unit.bodyguard)}".strip()
    return " · ".join(filter(None, [marks(unit), leads]))


def _is_configuration(section: Section) -> bool:
    return any(unit.is_configuration for unit in section.units)


def _told(problems: Sequence[Problem]) -> str:
    return "\n".join(problem.message for problem in problems)
