"""Builds the army that a text list describes, and says all that it could not read or had to assume."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from armybuilder.rules import Army, Entry, Number, Roster, Selection, Unit, bind, evaluate
from armybuilder.rules.editing.edits import choose
from armybuilder.rules.editing.outfitting import outfit
from armybuilder.rules.engine.checks import surcharges_of
from armybuilder.rules.engine.leaders import is_character
from armybuilder.rules.engine.menu import bounds, groups_of, held
from armybuilder.rules.engine.muster import is_command
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.export_lines import MODEL, UPGRADE
from armybuilder.rules.words import listing, show

from .equipping import Manner
from .fitting import Fitter, Moved
from .gear import Gear, parts_of
from .leaders import attach_leaders, settle_claims
from .lines import ListedItem, ListedLine, read_amount
from .names import NamesOnOffer, key
from .namesakes import rival_units, unit_meant, with_shown_options
from .outline import ListedUnit, Outline

_SWITCH = re.compile(r"(show|allow) ", re.IGNORECASE)
_CHARACTER = re.compile(r"char\d+", re.IGNORECASE)
_SIZE = re.compile(r"\d[\d,]* points? limit", re.IGNORECASE)
MAX_FILLINGS = 4  # times that defaults are given, as one that is refused may have kept another out


class Flaws(NamedTuple):
    """What speaks against the way that a unit was read, the weightiest first."""

    unread: int  # pieces of gear
    moved: int  # those that went to another model than the text's
    mispriced: bool
    errors: int


class ListBuilder:
    """`manners` say how the gear of the unit on a line is shared out, if not evenly."""

    def __init__(self, outline: Outline, manners: Mapping[ListedLine, Manner]) -> None:
        self.manners = manners
        self.flaws: dict[ListedLine, Flaws] = {}  # of each unit, once it is finished
        self.outline, self.game, self.notices = outline, outline.game, outline.notices
        self.currency = next(iter(self.game.currencies), "")
        self.listed: dict[int, ListedUnit] = {}  # by the ids of their selections
        self.left: dict[int, list[ListedItem]] = {}  # the gear that each could not take
        self.unread: Counter[int] = Counter()  # how much of that it does not have anyway
        self.moved: dict[int, int] = {}
        self.army = self._empty()
        settle_claims(outline)
        self._add_all()
        self.fitted = self.army.units  # with only what the text names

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

    def other_units_meant(self) -> dict[ListedLine, Entry]:
        """The lines that were taken for the wrong one of several units with their name."""
        nodes = Tree(self.game, self.army).units if self.game.has_forces else []
        units = [(self.listed[_id(node)], node) for node in nodes if _id(node) in self.listed]
        meant = [(unit, unit_meant(node, unit)) for unit, node in units]
        return {unit.item.line: entry for unit, entry in meant if entry is not unit.gear.entry}

    def namesakes(self, id: int) -> list[Entry]:
        """The other units that a selection's line could mean."""
        node = self._node(self.army, id) if self.game.has_forces else None
        return rival_units(node, self.listed[id]) if node else []

    def finish(self) -> None:
        """Give the army what the text only implies."""
        if self.game.has_forces:
            self._make_characters()
            self.army = replace(
                self.army, units=tuple(map(with_shown_options, Tree(self.game, self.army).units))
            )
            self._switch_on()
            self._fill_in()
        self.army = attach_leaders(self.army, self.listed, self.notices)
        self._keep_the_rest()
        roster = evaluate(self.game, self.army)
        self._compare_prices(roster)
        self.flaws = {
            self.listed[u.id].item.line: self._flaws(roster, u) for u in roster.units if u.id in self.listed
        }
        self._tell_guesses()
        self._tell_spellings()

    def _tell_guesses(self) -> None:
        """Of several units with one name, only the stated price can show which was meant."""
        for node in Tree(self.game, self.army).units if self.game.has_forces else ():
            unit = self.listed.get(_id(node))
            if unit and (unit.item.price is None or self.flaws[unit.item.line].mispriced):
                rivals = rival_units(node, unit)
                if rivals:
                    sentence = f"{len(rivals) + 1} units are called {node.entry.name}, and one was guessed."
                    self.notices.add("assumed", unit.item.line, sentence)

    def _tell_spellings(self) -> None:
        """A rule may rename a unit, as to “Riders (2 models)”, so only the whole army shows a slip."""
        for node in Tree(self.game, self.army).units:
            unit = self.listed.get(_id(node))
            if unit and not NamesOnOffer([node.entry.name, node.title]).find(unit.item.name):
                self.notices.read_as(unit.item.line, unit.item.name, node.title)

    def _flaws(self, roster: Roster, unit: Unit) -> Flaws:
        price = self.listed[unit.id].item.price
        ours = unit.costs.get(self.currency, 0) * unit.count
        return Flaws(
            unread=self.unread[unit.id],
            moved=self.moved[unit.id],
            mispriced=price is not None and show(price) != show(ours),
            errors=sum(1 for p in roster.problems if p.severity == "error" and unit.id in p.units),
        )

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

            listed = self.listed.get(unit.id)
            manner = self.manners.get(listed.item.line) if listed else None
            fitter = Fitter(node, gear, manner or Manner.EVENLY)
            is_the_one_model = size == 1 and MODEL in gear.entry.tags
            children = fitter.children(size if gear.models and not is_the_one_model else None, usual_models)
            fitted.append(replace(unit, children=tuple(children)))
            self.left[unit.id] = [
                gear.items[name]._replace(number=count)
                for name, count in fitter.left.items()
                if name in gear.items
            ]
            self.moved[unit.id] = len(fitter.moved)
            self._tell_moves(gear, fitter.moved)
        self.army = replace(before, units=(*before.units, *fitted))

    def _tell_moves(self, gear: Gear, moves: Sequence[Moved]) -> None:
        for name, written, bearer in moves:
            if name in gear.items:
                item = gear.items[name]
                sentence = f"{written} cannot have {item.name}, so it was given to {bearer}."
                self.notices.add("assumed", item.line, sentence)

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
        """Add what the layouts leave out: all that is required, and the defaults that the text allows."""
        stated = {selection.id for selection in self.army.walk()}
        army, fresh = self.army, {*stated, *(-force.key for force in self.army.forces)}
        for _ in range(MAX_FILLINGS):
            tree = Tree(self.game, outfit(self.game, army, fresh))
            spare = [node for unit in tree.units for node in self._spare(unit, stated)]
            # A count of 0 keeps it from being given again.
            army = replace(tree.army, units=_zeroed(tree.army.units, set(map(_id, spare))))
            fresh = {_id(node.parent) for node in spare if node.parent and node is not node.unit}
            if not fresh:
                break
        self.army = replace(army, units=_without_zeros(army.units, stated))
        for unit in Tree(self.game, self.army).units:
            listed = self.listed.get(_id(unit))
            added = [node for node in unit.walk() if _id(node) not in stated]
            chosen = [node.name for node in added if _is_a_choice(node)]
            if listed:
                chosen += [node.name for node in added if _completes_a_pair(node, listed.gear, stated)]
            if listed and listed.gear.counts_models:
                chosen += [node.name for node in added if MODEL in node.labels]
            if listed and chosen:
                names = listing(dict.fromkeys(chosen))
                self.notices.add("assumed", listed.item.line, f"{unit.name} was given {names}, by default.")

    def _spare(self, unit: Node, stated: set[int]) -> list[Node]:
        """The defaults that the text rules out, by naming all that the unit has or counting that one."""
        listed = self.listed.get(_id(unit))
        if listed is None:  # a unit that the army must have is left for the rules to ask for
            return [unit] if _id(unit) not in stated and UPGRADE not in unit.labels else []
        names_all = self.outline.is_ours or listed.gear.counts_models
        return [
            node
            for node in unit.walk()
            if node.count
            and _id(node) not in stated
            and (names_all or listed.gear.rules_out(node.entry.name, is_command(node)))
            and _is_optional(node)
        ]

    def _keep_the_rest(self) -> None:
        """Gear that is no option may still be something that the unit has. The rest stays, flagged."""
        units = list(self.army.units)
        for at, unit in enumerate(evaluate(self.game, self.army).units):
            listed, left = self.listed.get(unit.id), self.left.get(unit.id, [])
            if listed and not listed.known:
                self.notices.unread(listed.item.line, listed.item.name, "It stays in the list, at no cost.")
            has = NamesOnOffer(_names_in(unit) if left else ())
            for item in left:
                if has.find(item.name):
                    continue
                self.notices.unread(item.line, item.name)
                self.unread[unit.id] += 1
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
        if stated is None or show(stated) == show(total):
            return
        extra = sum(charge.amount for charge in surcharges_of(Tree(self.game, self.army)))
        if show(stated) != show(total + extra):
            sentence = f"It states a total of {show(stated)}, and costs {show(total)} here."
            if self.outline.surcharge and stated > total:
                sentence += f" Its total includes {show(self.outline.surcharge)} for having auxiliaries."
            self.notices.add("price", None, sentence)


def _id(node: Node) -> int:
    return node.selection.id if node.selection else 0


def _completes_a_pair(node: Node, gear: Gear, stated: set[int]) -> bool:
    """Whether it is the club of “Cannon and Club”, where the text names only the cannon."""
    pair = node.parent
    if pair is None or _id(pair) not in stated or gear.has(pair.entry.name) or gear.has(node.entry.name):
        return False
    return key(node.entry.name) in map(key, parts_of(pair.entry))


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


def _zeroed(selections: Sequence[Selection], ids: set[int]) -> tuple[Selection, ...]:
    return tuple(
        replace(s, count=0, children=()) if s.id in ids else replace(s, children=_zeroed(s.children, ids))
        for s in selections
    )


def _without_zeros(selections: Sequence[Selection], stated: set[int]) -> tuple[Selection, ...]:
    kept = (each for each in selections if each.count or each.id in stated)
    return tuple(replace(each, children=_without_zeros(each.children, stated)) for each in kept)


def _names_in(unit: Unit) -> list[str]:
    """A weapon with two profiles has names such as “➤ Glaive - sweep”."""
    profiles = (profile.name.partition(" - ")[0] for profile in unit.profiles)
    return [
        *profiles,
        *unit.keywords,
        *(t.name for t in unit.traits.values()),
        *(c.name for c in unit.choices),
    ]
