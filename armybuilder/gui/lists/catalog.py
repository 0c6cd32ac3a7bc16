"""The left pane: the units that this list can add, by slot, and the player's own designs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QMenu

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.fields.text import SearchLine
from armybuilder.gui.kit.icons import icon
from armybuilder.gui.kit.row_list.row import Cell, Row, heading, line_height
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import GAP, PAD
from armybuilder.gui.kit.widgets import EmptyState, Label, side_by_side, top_to_bottom
from armybuilder.gui.parts import wording
from armybuilder.output.profiles import match
from armybuilder.rules import Entry, Faction, InputError, Offer, Selection, Unit, edits, evaluate_unit

from .commands import Commands
from .forces import add_force, forces_menu, homes_menu, may_add

DESIGNS, FORCES, ELSEWHERE = "My designs", "Forces", "Others"
_MORE_FORCES = ("force", "")
NO_SLOT = "needs another force"

Features = dict[str, str]  # each name, and the same in the case that is searched


class CatalogPane(QFrame):
    looked_at = Signal(Selection)  # the player went to a unit, without adding it

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.commands, self.document, self.workspace = commands, commands.document, commands.workspace
        self.list = RowList("Catalog", selects=True, row_height=line_height("body") + 13)
        self.search = SearchLine("Search units", self.list)
        self._nothing = EmptyState("magnify", "No unit matches", "Search by name, slot, weapon or ability.")
        self._searching = Label("Searching weapons and abilities…", "small", "muted")
        self._searching.setContentsMargins(PAD, GAP, PAD, GAP)
        self._sections: list[tuple[Row, list[tuple[Row, str]]]] = []  # a heading; rows, with words to match
        self._basis: object = None
        self._offers: Sequence[Offer] = ()
        self._closed: set[Entry] = set()
        self._strangers: list[tuple[Row, str]] | None = None  # other forces' units, once a search needs them
        self._makers: dict[object, Callable[[], Selection]] = {}  # by the key of a row
        self._features: dict[object, Features] | None = None  # likewise; None until a search needs them
        self._indexing = Background(self, "search")
        self.list.moved.connect(self._look_at)
        self._pause = QTimer(self, singleShot=True, interval=300)
        self._pause.timeout.connect(self._check_offers)
        self.document.force_changed.connect(self._follow)
        search = side_by_side(self.search, margins=(GAP + 2, PAD - 2, GAP + 2, 0))
        self.setLayout(top_to_bottom(search, self.list, self._nothing, self._searching, spacing=0))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._add_match)
        self.document.changed.connect(self._follow)
        self.workspace.designs.changed.connect(self._rebuild)
        self._follow()

    def _follow(self) -> None:
        roster = self.document.roster
        basis = roster.game, roster.faction, roster.army.settings, roster.army.forces, self.document.force
        if basis != self._basis:
            self._basis = basis
            self._rebuild()
        else:
            self._pause.start()

    def _check_offers(self) -> None:
        """Any edit can hide or reveal a unit, but few do, and asking costs more than the edit itself."""
        offers = self.document.roster.catalog(self.document.force)
        if offers != self._offers or self._closed_slots() != self._closed:
            self._rebuild()

    def _rebuild(self) -> None:
        document = self.document
        roster, self._offers = document.roster, document.roster.catalog(document.force)
        self._makers, self._features, self._strangers = {}, None, None
        self._indexing.cancel()
        slots = [section.name for section in roster.sections if section.force_key == document.force]
        sections: dict[str, list[tuple[Row, str]]] = {DESIGNS: list(self._designs())}
        parts = roster.force_offers(document.force) if document.force else ()
        sections[FORCES] = [(made, f"{made.title} {FORCES}".casefold()) for made in self._force_rows(parts)]
        sections |= {name: [] for name in slots}
        factions = {} if roster.faction or roster.forces else document.game.factions
        elsewhere, closed = self._slots_of_other_forces(), self._closed_slots()
        of_parts = {slot.id: slot for part in parts for slot in part.entry.slots}
        asides = {slot.name: NO_SLOT for slot in closed}
        for offer in self._offers:
            entry = offer.entry
            if match(offer.name, document.game.companion.omit):
                continue
            slot = offer.slot or of_parts.get(entry.slot or "")
            if entry.slot and not slot and (parts or entry.slot in elsewhere):
                continue  # its slot is in another force
            if slot:
                section = slot.name
            elif len(slots) > 1:
                section = "Other"
            else:
                section = "Units"
            lacking = slot if slot in closed or not offer.slot else None
            if lacking:
                asides[section] = NO_SLOT
            made = self._row(entry.id, offer.name, partial(self._new_unit, entry.id), lacking)
            made.aside = factions[entry.faction or ""].name if entry.faction in factions else ""
            words = [offer.name, section, made.aside]
            if not roster.forces:  # whose ids are not for people
                words += [*entry.tags, *(e.field.key for e in entry.effects if e.field.kind == "trait")]
            sections.setdefault(section, []).append((made, " ".join(words).casefold()))
        self._sections = [
            (replace(heading(("slot", name), name), aside=asides.get(name, "")), sections[name])
            for name in sorted(sections, key=lambda name: name in asides)
            if sections[name]
        ]
        self._closed = closed
        self._filter()

    def _of_other_forces(self) -> list[tuple[Row, str]]:
        """The units that only its faction's other forces show, such as those a regiment's leader bars."""
        if self._strangers is None:
            self._strangers, document = [], self.document
            roster = document.roster
            own = next((force for force in roster.forces if force.key == document.force), None)
            for force in roster.forces:
                if own and force is not own and force.faction and force.faction is own.faction:
                    self._strangers += self._rows_of(force.key, force.faction)
        return self._strangers

    def _rows_of(self, force: int, faction: Faction) -> Iterator[tuple[Row, str]]:
        """For those of a force's units that have no row yet."""
        slots = {slot.id: slot for kind in faction.every_force.values() for slot in kind.slots}
        for offer in self.document.roster.catalog(force):
            id, slot = offer.entry.id, offer.slot or slots.get(offer.entry.slot or "")
            if slot and id not in self._makers and not match(offer.name, self.document.game.companion.omit):
                yield self._row(id, offer.name, partial(self._new_unit, id), slot), offer.name.casefold()

    def _closed_slots(self) -> set[Entry]:
        """Those in which the present force may have nothing, if it is one part among others."""
        roster, key = self.document.roster, self.document.force
        if not any(force.key == key and force.within for force in roster.army.forces):
            return set()
        slots = {offer.slot for offer in self._offers if offer.slot}
        return {slot for slot in slots if not roster.has_slot(key, slot)}

    def _slots_of_other_forces(self) -> set[str]:
        """For a force that is part of another, the slots of every kind of force that its faction has."""
        document = self.document
        force = next((force for force in document.roster.forces if force.key == document.force), None)
        kinds = force.faction.every_force.values() if force and force.depth and force.faction else ()
        return {slot.id for kind in kinds for slot in kind.slots}

    def _force_rows(self, parts: Sequence[Offer]) -> Iterator[Row]:
        """The forces that can be part of the present one and, if that is itself a part, another like it."""
        document = self.document
        kinds = [
            (part.name, part.entry, document.force)
            for part in parts
            if may_add(document, part.entry, document.force)
        ]
        within = next((force.within for force in document.army.forces if force.key == document.force), 0)
        own = next((force.entry for force in document.roster.forces if force.key == document.force), None)
        if within:
            peers = document.roster.force_offers(within)
            repeats = own is not None and may_add(document, own, within)
            kinds += [
                (f"New {peer.name}", peer.entry, within) for peer in peers if peer.entry is own and repeats
            ]
        for name, entry, host in kinds:
            add = partial(add_force, document, entry.faction or "", entry.id, host)
            plus = Cell(glyph="plus", tone="accent", name=f"Add {name}", action=add)
            yield Row(("force", entry.id), name, glyph="flag-variant-outline", cells=[plus], action=add)
        if within:
            ask = partial(self._offer_forces, within)
            more = Cell(glyph="chevron-down", tone="accent", name="Add another kind of force", action=ask)
            yield Row(_MORE_FORCES, "Another force…", glyph="flag-variant-outline", cells=[more], action=ask)

    def _offer_forces(self, host: int) -> None:
        corner = self.list.viewport().mapToGlobal(self.list.rect_of(_MORE_FORCES).bottomLeft())
        forces_menu(self, self.document, host).popup(corner)

    def _new_unit(self, id: str) -> Selection:
        return edits.new_unit(self.document.game, self.document.army, id, self.document.force)

    def _designs(self) -> Iterator[tuple[Row, str]]:
        game = self.document.game
        try:
            designs = self.workspace.designs.of(game)
        except InputError as error:
            self.workspace.say(f"Your designs cannot be read. {error}", "error")
            return
        for design in designs:
            name = self.commands.name_of(design)
            made = self._row(design.id, name, partial(replace, design))
            yield made, f"{name} {DESIGNS}".casefold()

    def _row(
        self, key: str | int, name: str, make: Callable[[], Selection], lacking: Entry | None = None
    ) -> Row:
        """With `lacking`, the slot of a unit that this force cannot take, adding it asks for a force."""

        def unit() -> Unit:
            return evaluate_unit(self.document.game, make(), self.document.army).units[0]

        def add() -> None:
            if lacking:
                corner = self.list.viewport().mapToGlobal(self.list.rect_of(key).bottomLeft())
                homes_menu(self, self.commands, str(key), lacking).popup(corner)
            else:
                self.commands.add([make()])

        self._makers[key] = make
        known: list[Cell] = []

        def cells() -> list[Cell]:
            if not known:
                known.append(Cell(wording.unit_price(unit()), tone="muted"))
                glyph = "chevron-down" if lacking else "plus"
                known.append(Cell(glyph=glyph, tone="accent", name=f"Add {name}", action=add))
            return known

        def tip() -> str:
            shown = unit()
            stats = wording.stat_line(shown.game, shown.stats)
            return wording.explanation(shown.game, shown.entry, stats, shown.flavor)

        return Row(key, name, tone="muted" if lacking else "text", late_cells=cells, tip=tip, action=add)

    def _look_at(self, key: object) -> None:
        if key in self._makers:
            self.looked_at.emit(self._makers[key]())

    def _index(self) -> None:
        """Read every unit's weapons, abilities and keywords, which is too slow to do before it is needed."""
        game, army, force = self.document.game, self.document.army, self.document.force
        ids = [offer.entry.id for offer in self._offers]
        self._features = {}

        def work(job: Job) -> dict[object, Features]:
            features: dict[object, Features] = {}
            for id in ids:
                job.check()
                unit = evaluate_unit(game, edits.new_unit(game, army, id, force), army).units[0]
                features[id] = _features(unit)
            return features

        def done(features: dict[object, Features]) -> None:
            self._features, current = features, self.list.current
            self._filter()
            if self.list.row_with(current):
                self.list.go_to(current)

        self._indexing.start(work, done)

    def _matching(self, rows: Sequence[tuple[Row, str]], wanted: Sequence[str], deep: bool) -> Iterator[Row]:
        """If `deep`, also those found by a weapon, ability or keyword, which they then name."""
        for made, words in rows:
            lacking = [word for word in wanted if word not in words]
            if not lacking:
                yield made
            elif deep and self._features:
                for feature, folded in self._features.get(made.key, {}).items():
                    if lacking[0] in folded and all(word in folded for word in lacking):
                        yield replace(made, aside=feature)
                        break

    def _filter(self) -> None:
        wanted = self.search.text().casefold().split()
        deep = all(
            wanted != title.title.casefold().split() for title, _ in self._sections
        )  # not a slot's name
        if wanted and deep and self._features is None:
            self._index()
        shown: list[Row] = []
        for title, rows in self._sections:
            found = list(self._matching(rows, wanted, deep))
            shown += [title, *found] if found else []
        if wanted and deep and (found := list(self._matching(self._of_other_forces(), wanted, deep))):
            shown += [replace(heading("elsewhere", ELSEWHERE), aside=NO_SLOT), *found]
        self.list.show_rows(shown)
        self.list.setVisible(bool(shown) or self._indexing.busy)
        self._nothing.setVisible(not shown and not self._indexing.busy)
        self._searching.setVisible(self._indexing.busy)
        best = min(shown, key=partial(_distance, " ".join(wanted))) if shown and wanted else None
        self.list.go_to(best and best.key)

    def _add_match(self) -> None:
        if self._pause.isActive() and not self.list.row_with(self.list.current):
            self._check_offers()  # the last edit may have revealed it
        found = self.list.row_with(self.list.current)
        if found and found.action:
            found.action()
            self.search.selectAll()  # Enter adds another, and typing starts afresh

    def menu_for(self, key: object) -> QMenu:
        menu, game = QMenu(self), self.document.game
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        designs = self.workspace.designs.of(game) if isinstance(key, int) else ()
        design = next((design for design in designs if design.id == key), None)
        unit = design or self._new_unit(str(key))
        row = self.list.row_with(key)
        add = (row and row.action) or partial(self.commands.add, [unit])  # a row may first ask for a force
        menu.addAction(icon("plus"), "Add to the list", lambda: add())
        menu.addAction(icon("sword-cross"), "Odds", lambda: self.commands.duel(unit))
        if design:
            menu.addSeparator()
            edit = partial(self.workspace.open_designs, game, designs.index(design))
            menu.addAction(icon("pencil-outline"), "Edit, duplicate or delete in My designs", edit)
        return menu

    def _show_menu(self, point: QPoint) -> None:
        found = self.list.row_at(point)
        if found and found.key in self._makers:
            self.menu_for(found.key).popup(self.list.viewport().mapToGlobal(point))


def _features(unit: Unit) -> Features:
    """The names of what it has, and then of the options that it is offered."""
    names = [trait.name for trait in unit.traits.values()] + [profile.name for profile in unit.profiles]
    options = [option.name for option in unit.entry.choices.values() if not option.hidden]
    return {name: name.casefold() for name in (*names, *unit.keywords, *options)}


def _distance(wanted: str, found: Row) -> tuple[bool, ...]:
    name = found.title.casefold()
    return found.heading, name != wanted, not name.startswith(wanted), wanted not in name
