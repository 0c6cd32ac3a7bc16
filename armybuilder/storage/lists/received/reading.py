"""Builds the army that a text list describes, and says all that it could not read or had to assume."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from armybuilder.rules import Army, Entry, Game, Number, Problem, Roster, Selection, Unit, bind, evaluate
from armybuilder.rules.editing.edits import choose
from armybuilder.rules.editing.outfitting import outfit
from armybuilder.rules.engine.leaders import is_character
from armybuilder.rules.engine.menu import bounds, groups_of, held
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.export_lines import MODEL, UPGRADE
from armybuilder.rules.words import listing, show
from armybuilder.storage.catalog.finder import GameFolder

from .finding import find_game
from .fitting import Fitter
from .gear import Gear
from .leaders import attach_leaders, settle_claims
from .lines import Item, Line, Notices, lines_of, read_amount
from .names import Names, key
from .namesakes import unit_meant, with_shown_options
from .outline import ListedUnit, Outline

_SWITCH = re.compile(r"(show|allow) ", re.IGNORECASE)
_CHARACTER = re.compile(r"char\d+", re.IGNORECASE)
_SIZE = re.compile(r"\d[\d,]* points? limit", re.IGNORECASE)


def read_text_list(
    text: str, installed: Sequence[GameFolder], load: Callable[[str], Game]
) -> tuple[Game, Army, list[Problem]]:
    """The game, the army and the notices. Raises InputError if no `installed` game has its faction."""
    lines, about_game = lines_of(text), Notices()
    found = find_game(lines, installed, load, about_game)
    builder = _Builder(Outline(lines, found, Notices(), meant={}))
    meant = builder.other_units_meant()
    if meant:  # their gear has to be read again
        builder = _Builder(Outline(lines, found, Notices(), meant))
    army = builder.finish()
    return found.game, army, [*about_game.problems(), *builder.notices.problems()]


class _Builder:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.game, self.notices = outline, outline.game, outline.notices
        self.currency = next(iter(self.game.currencies), "")
        self.listed: dict[int, ListedUnit] = {}  # by the ids of their selections
        self.left: dict[int, list[Item]] = {}  # the gear that each could not take
        self.army = self._empty()
        settle_claims(outline)
        self._add_all()

    def _add_all(self) -> None:
        """The set-up comes first, since it decides what the units may take."""
        self._choose_size()
        for force in self.outline.forces:
            self._add(
                [(Selection(entry.id, force=force.key), gear, None) for entry, gear in force.setup.items()]
            )
        units = {unit: self._bare(unit) for unit in self.outline.units}
        self.listed = {selection.id: unit for unit, selection in units.items()}
        self._add([(selection, unit.gear, unit.item.number) for unit, selection in units.items()])

    def other_units_meant(self) -> dict[Line, Entry]:
        """The lines that were taken for the wrong one of several units with their name."""
        nodes = Tree(self.game, self.army).units if self.game.has_forces else []
        units = [(self.listed[_id(node)], node) for node in nodes if _id(node) in self.listed]
        meant = [(unit, unit_meant(node, unit.heading)) for unit, node in units]
        return {unit.item.line: entry for unit, entry in meant if entry is not unit.gear.entry}

    def finish(self) -> Army:
        """The army, with what the text only implies."""
        if self.game.has_forces:
            self._make_characters()
            self.army = replace(
                self.army, units=tuple(map(with_shown_options, Tree(self.game, self.army).units))
            )
            self._switch_on()
            self._fill_in()
        self.army = attach_leaders(self.army, self.listed, self.notices)
        self._keep_the_rest()
        self._compare_prices(evaluate(self.game, self.army))
        return self.army

    def _empty(self) -> Army:
        outline, game = self.outline, self.game
        if game.has_forces and not outline.kind_is_stated and any(force.parent for force in outline.forces):
            self.notices.add(
                "assumed", None, f"It names no kind of force, so it is {outline.forces[0].entry.name}."
            )
        off = {id: None for id, c in game.currencies.items() if game.has_forces and not c.hidden}
        army = Army(
            game.id,
            name=outline.name,
            faction=outline.faction.id if outline.faction and not game.has_forces else None,
            limits=off | outline.limits,
            settings=outline.settings,
            notes="\n".join(outline.notes),
            forces=tuple(force.as_force() for force in outline.forces if force.key),
        )
        return bind(game, army)

    def _bare(self, unit: ListedUnit) -> Selection:
        count = 1 if unit.gear.models or not unit.known else unit.item.number or 1
        return Selection(unit.gear.entry.id, count, name=unit.name, force=unit.force.key)

    def _choose_size(self) -> None:
        """The tournament layout gives a limit or just a total, where the data wants a battle size."""
        force, stated = self.outline.forces[0], self.outline.limits.get(self.currency)
        points = stated or self.outline.total
        sizes: list[tuple[Number, Entry, Entry]] = []
        for entry in force.settings:
            for option in entry.choices.values() if entry not in force.setup else ():
                size = _SIZE.search(option.name)
                limit = read_amount(size[0]) if size else None
                if limit and points and limit >= points:
                    sizes.append((limit, entry, option))
        if sizes:
            limit, entry, option = min(sizes, key=lambda size: size[0])
            force.setup[entry] = Gear(entry, self.outline.reach, self.notices)
            force.setup[entry].own[key(option.name)] = 1
            self.army = replace(self.army, limits={**self.army.limits, self.currency: stated or limit})
            if limit != stated:
                self.notices.add("assumed", None, f"It gives no {entry.name}, so it has “{option.name}”.")

    def _add(self, units: Sequence[tuple[Selection, Gear, int | None]]) -> None:
        """Add units, each with its gear and its number of models."""
        before = self.army
        tree = Tree(self.game, replace(before, units=(*before.units, *(unit for unit, _, _ in units))))
        fitted = []
        for node, (unit, gear, size) in zip(tree.units[len(before.units) :], units, strict=True):

            def usual_models(
                options: list[Selection], unit: Selection = unit, node: Node = node
            ) -> list[str]:
                alone = replace(before, units=(*before.units, replace(unit, children=tuple(options))))
                children = outfit(self.game, alone, {unit.id}).units[len(before.units)].children
                return [
                    c.entry
                    for c in children
                    for _ in range(c.count)
                    if MODEL in node.entry.choices[c.entry].tags
                ]

            fitter = Fitter(node, gear)
            children = fitter.children(size if gear.models else None, usual_models)
            fitted.append(replace(unit, children=tuple(children)))
            self.left[unit.id] = [
                gear.items[name]._replace(number=count)
                for name, count in fitter.left.items()
                if name in gear.items
            ]
        self.army = replace(before, units=(*before.units, *fitted))

    def _make_characters(self) -> None:
        """A unit that is marked “Char1:”, but is no character, takes the option that makes it one."""
        for id, listed in self.listed.items():
            unit = self._node(self.army, id) if _CHARACTER.fullmatch(listed.item.tag) else None
            if unit is None or is_character(unit):
                continue
            for option in _free_promotions(unit):
                trial = choose(self.game, self.army, id, option.id)
                promoted = self._node(trial, id)
                if promoted and is_character(promoted):
                    self.army = trial
                    sentence = f"{unit.name} was given {option.name}, since it is marked as a character."
                    self.notices.add("assumed", listed.item.line, sentence)
                    break

    def _node(self, army: Army, id: int) -> Node | None:
        return next((unit for unit in Tree(self.game, army).units if _id(unit) == id), None)

    def _switch_on(self) -> None:
        """Some data keeps allies or old units behind a switch, which other apps have no need to name."""

        def hidden(army: Army) -> int:
            return sum(1 for node in Tree(self.game, army).units if node.hidden)

        count = hidden(self.army)
        for name, entry, option in self._switches() if count else ():
            trial = self._with_switch(entry, option)
            fewer = hidden(trial)
            if fewer < count:
                self.army, count = trial, fewer
                self.notices.add("assumed", None, f"“{name}” was turned on, since the list has such units.")

    def _switches(self) -> Iterator[tuple[str, Entry, Entry | None]]:
        for entry in self.outline.forces[0].settings:
            if _SWITCH.match(entry.name):
                yield entry.name, entry, None
            yield from ((o.name, entry, o) for o in entry.choices.values() if _SWITCH.match(o.name))

    def _with_switch(self, entry: Entry, option: Entry | None) -> Army:
        units = list(self.army.units)
        if not any(unit.entry == entry.id for unit in units):
            units.insert(0, Selection(entry.id, force=self.outline.forces[0].key))
        at = next(at for at, unit in enumerate(units) if unit.entry == entry.id)
        if option:
            units[at] = replace(units[at], children=(*units[at].children, Selection(option.id)))
        return replace(self.army, units=tuple(units))

    def _fill_in(self) -> None:
        """Add what the layouts leave out: all that is required and, unless gear is counted, the defaults."""
        stated = {selection.id for selection in self.army.walk()}
        filled = outfit(self.game, self.army, {*stated, *(-force.key for force in self.army.forces)})
        spare: set[int] = set()
        for unit in Tree(self.game, filled).units:
            assert unit.selection
            listed = self.listed.get(unit.selection.id)
            added = [node for node in unit.walk() if _id(node) not in stated]
            if unit in added and UPGRADE not in unit.labels:
                spare.add(_id(unit))  # a unit that the army must have, and the rules will ask for
                continue
            if listed and listed.gear.complete:
                spare |= {_id(node) for node in added if _is_optional(node)}
            chosen = [n.name for n in added if _is_a_choice(n) and not spare & {_id(n), _id(n.parent or n)}]
            if listed and listed.gear.complete:
                chosen += [n.name for n in added if MODEL in n.labels and _id(n) not in spare]
            if listed and chosen:
                names = listing(dict.fromkeys(chosen))
                self.notices.add("assumed", listed.item.line, f"{unit.name} was given {names}, by default.")
        self.army = replace(filled, units=_without(filled.units, spare))

    def _keep_the_rest(self) -> None:
        """Gear that is no option may still be something that the unit has. The rest stays, flagged."""
        units = list(self.army.units)
        for at, unit in enumerate(evaluate(self.game, self.army).units):
            listed, left = self.listed.get(unit.id), self.left.get(unit.id, [])
            if listed and not listed.known:
                self.notices.unread(listed.item.line, listed.item.name, "It stays in the list, at no cost.")
            has = Names(_names_in(unit) if left else ())
            for item in left:
                if has.find(item.name):
                    continue
                self.notices.unread(item.line, item.name)
                if item.line.bulleted or (listed and item.line == listed.item.line):
                    stray = Selection(item.name, item.number or 1)
                    units[at] = replace(units[at], children=(*units[at].children, stray))
        self.army = replace(self.army, units=tuple(units))

    def _compare_prices(self, roster: Roster) -> None:
        if not self.currency:
            return
        priced = [
            (self.listed[unit.id].item, unit.costs[self.currency] * unit.count)
            for unit in roster.units
            if unit.id in self.listed and unit.known
        ]
        costs = {force.key: force.costs[self.currency] for force in roster.forces}
        priced += [(force.item, costs[force.key]) for force in self.outline.forces if force.item]
        for item, ours in priced:
            if item.price is not None and show(item.price) != show(ours):
                sentence = f"{item.name} is listed at {show(item.price)}, and costs {show(ours)} here."
                self.notices.add("price", item.line, sentence)
        stated, total = self.outline.total, roster.costs[self.currency]
        if stated is not None and show(stated) != show(total):
            sentence = f"It states a total of {show(stated)}, and costs {show(total)} here."
            if self.outline.surcharge and stated > total:
                sentence += f" Its total includes {show(self.outline.surcharge)} for having auxiliaries."
            self.notices.add("price", None, sentence)


def _id(node: Node) -> int:
    return node.selection.id if node.selection else 0


def _free_promotions(unit: Node) -> Iterator[Entry]:
    """The free options on offer that could make it a character, by their rules or by their names."""
    for option in unit.entry.choices.values():
        ghost = unit.ghost(unit.entry.places[option.id])
        relabels = any(effect.field.kind in ("tag", "slot") for effect in option.effects)
        if (relabels or "character" in option.name.casefold()) and not (
            any(option.costs.values()) or held(ghost) or ghost.hidden
        ):
            yield option


def _is_optional(node: Node) -> bool:
    return not any(bounds(limited)[0] for limited in (node, *groups_of(node)))


def _is_a_choice(node: Node) -> bool:
    """Whether it is one of several that could have met a minimum."""
    return not bounds(node)[0] and any(bounds(g)[0] and len(g.entry.choices) > 1 for g in groups_of(node))


def _without(selections: Sequence[Selection], ids: set[int]) -> tuple[Selection, ...]:
    return tuple(replace(s, children=_without(s.children, ids)) for s in selections if s.id not in ids)


def _names_in(unit: Unit) -> list[str]:
    """A weapon with two profiles has names such as “➤ Glaive - sweep”."""
    profiles = (profile.name.partition(" - ")[0] for profile in unit.profiles)
    return [
        *profiles,
        *unit.keywords,
        *(t.name for t in unit.traits.values()),
        *(c.name for c in unit.choices),
    ]
