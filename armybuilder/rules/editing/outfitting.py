"""Gives selections what they start with, in a game where that depends on the army around them."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from armybuilder.rules.engine.checks import bearers
from armybuilder.rules.engine.formats import FormatEntry
from armybuilder.rules.engine.node import Node
from armybuilder.rules.engine.problems import Breach, bound_of
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.model.army import Army, Selection
from armybuilder.rules.model.entry import Entry
from armybuilder.rules.model.game import Game
from armybuilder.rules.model.measures import COUNT, Query
from armybuilder.rules.words import Number

from .defaults import in_catalog_order, new_selection
from .forced import Correction, corrections

MAX_COPIES = 200  # of one option under one parent, where each is a selection of its own
# A catalog can make an option need itself, so one outfitting is bounded.
MAX_OUTFIT = 2000  # selections given, for each unit
MAX_IN_ALL = 50_000
MAX_REVIEWS = 8


def taken(entry: Entry, count: int) -> list[Selection]:
    """So many of an entry: as one selection, or as one each where they can differ."""
    if entry.copied or entry.kind == "unit":
        return [new_selection(entry) for _ in range(min(count, MAX_COPIES))]
    return [new_selection(entry, count)] if count > 0 else []


def outfit(game: Game, army: Army, fresh: Collection[int]) -> Army:
    """Give the selections with these ids their defaults. A force's id is minus its key.

    An option that one of them already names, even with a count of 0, stays as it is.

    Defaults are given a level at a time, as each level can change the next. They can also hide one another,
    break a limit together, or raise a minimum. So what was given is then reviewed, until nothing changes.
    """
    if not fresh:
        return army
    outfitter = _Outfitter(game, army, fresh)
    outfitter.give(fresh)
    for _ in range(MAX_REVIEWS):
        if not (outfitter.take_back() or outfitter.give({*fresh, *outfitter.given}) or outfitter.make_up()):
            break
    return outfitter.tree.army


class _Outfitter:
    def __init__(self, game: Game, army: Army, fresh: Collection[int]) -> None:
        self.game, self.tree, self.fresh = game, Tree(game, army), fresh
        self.given: set[int] = set()
        units = sum(1 for unit in army.units if unit.id in fresh)
        self.most = min(MAX_OUTFIT * max(1, units), MAX_IN_ALL)
        # By selection, the options that it gets no more of: those named, and those taken back.
        self.settled: defaultdict[int, set[str]] = defaultdict(set)
        for _, selection in self._among(fresh):
            self.settled[selection.id] = {child.entry for child in selection.children}
        self.on_offer = {selection.id for node, selection in self._among(fresh) if not node.hidden}

    def give(self, ids: Collection[int]) -> bool:
        """Give these what they lack, and so on downwards. Says whether any lacked something."""
        gave = False
        while ids:
            children: dict[int, Sequence[Selection]] = {}
            units: list[Selection] = []
            next_level = set()
            for node, selection in self._among(ids):
                added = [each for each in self._lacking(node, selection) if not _is_coming(node, each, units)]
                self.given |= {each.id for each in added}
                next_level |= {each.id for each in added if node.entry.choices[each.entry].choices}
                if not node.unit:
                    units += [replace(unit, force=-selection.id) for unit in added]
                elif added:
                    children[selection.id] = _joined(node.entry, selection.children, added)
            if children or units:
                self._show([*_with_children(self.tree.army.units, children), *units])
                gave = True
            ids = next_level
        return gave

    def make_up(self) -> bool:
        """Give models what their unit must have an exact number of, the last model first. Says if any."""
        before = len(self.given)
        while len(self.given) < self.most and (lack := next(self._shared_lacks(), None)):
            node, selection = lack.holder, lack.holder.selection
            assert selection
            added = taken(node.entry.choices[lack.option], lack.change)
            children = {selection.id: _joined(node.entry, selection.children, added)}
            self.given |= {each.id for each in added}
            self.settled[selection.id].add(lack.option)
            self._show(_with_children(self.tree.army.units, children))
        return len(self.given) > before

    def _shared_lacks(self) -> Iterator[Correction]:
        ids = {*self.fresh, *self.given}
        models = [node for node, _ in self._among(ids) if node is not node.unit and node.entry.needed]
        for lack in corrections(reversed(models)):
            holder = lack.holder.selection
            if lack.change > 0 and holder and holder.id in ids and lack.option not in self.settled[holder.id]:
                yield lack

    def take_back(self) -> bool:
        """Remove what was given and has turned out to break a rule. Says whether there was any."""
        counts: dict[int, int] = {}
        for node, count in (self._surplus() or self._hiding() or dict(self._hidden())).items():
            assert node.selection and node.parent and node.parent.selection
            counts[node.selection.id] = count
            self.settled[node.parent.selection.id].add(node.entry.id)
        if counts:
            self._show(_with_counts(self.tree.army.units, counts))
        return bool(counts)

    def _show(self, units: Sequence[Selection]) -> None:
        self.tree = Tree(self.game, replace(self.tree.army, units=tuple(units)))

    def _among(self, ids: Collection[int]) -> list[tuple[Node, Selection]]:
        return [(n, n.selection) for n in self.tree.nodes if n.selection and n.selection.id in ids]

    def _lacking(self, node: Node, selection: Selection) -> list[Selection]:
        entry = node.entry
        if not isinstance(entry, FormatEntry) or len(self.given) >= self.most:
            return []
        lacking = entry.outfit(node, self.settled[selection.id])
        return [each for id, count in lacking.items() for each in taken(entry.choices[id], count)]

    def _hiding(self) -> dict[Node, int]:
        """What was given beside an option of the player's that is now hidden, unless it is required."""
        parents = {chosen.parent for chosen, _ in self._among(self.on_offer) if chosen.hidden}
        last = {
            node.parent: node
            for node, _ in self._among(self.given)
            if node.parent in parents and node is not node.unit and _spare(node, {}) >= node.count
        }
        return dict.fromkeys(last.values(), 0)

    def _hidden(self) -> Iterator[tuple[Node, int]]:
        """One kind under each parent at a time, since of two that hide each other one may stay."""
        kinds: dict[Node | None, Entry] = {}
        for node, _ in reversed(self._among(self.given)):
            if node.hidden and kinds.setdefault(node.parent, node.entry) is node.entry:
                yield node, 0

    def _surplus(self) -> dict[Node, int]:
        """The counts that would keep to every maximum. The last given go first."""
        counts: dict[Node, int] = {}
        for breach in self._crowded():
            scope, query = breach.node.find(breach.limit.scope), breach.limit.measure
            assert scope and isinstance(query, Query)
            found = scope.found(query)
            if any(node in counts for node in found):
                continue  # the next review sees whether that was enough
            over = (breach.have - breach.bound) * scope.number
            for node in reversed(found):
                if over > 0 and node.parent and node.selection and node.selection.id in self.given:
                    cut = min(node.count, _spare(node, counts), math.ceil(over / node.parent.number))
                    if cut > 0:
                        counts[node] = node.count - cut
                        over -= cut * node.parent.number
        return counts

    def _crowded(self) -> Iterator[Breach]:
        for node, _ in self._among({*self.fresh, *self.given}):
            for bearer in bearers(node) if node.unit else ():
                yield from _overruns(bearer)


def _is_coming(force: Node, unit: Selection, coming: Sequence[Selection]) -> bool:
    """Whether a force has no slot for a unit that the force around it is about to be given."""
    outer = force.parent.selection if force.parent and not force.unit else None
    if outer is None or force.entry.choices[unit.entry].slot in force.entry.slots_by_id:
        return False
    return any((other.entry, other.force) == (unit.entry, -outer.id) for other in coming)


def _overruns(bearer: Node) -> Iterator[Breach]:
    """Its maximum counts that are broken. Where the data asks for more than it allows, the minimum stands."""
    for limit in bearer.entry.limits:
        if limit.side == "max" and isinstance(limit.measure, Query) and limit.measure.field == COUNT:
            breach = Breach.find(bearer, limit)
            if breach is None or bearer.find(limit.scope) is None:
                continue
            if not limit.counts(bearer.entry.id) or _least(bearer) <= breach.bound:
                yield breach


def _spare(node: Node, counts: Mapping[Node, int]) -> int:
    """How many of this option its parent has beyond the option's own minimum."""
    assert node.parent
    entry = node.entry
    have = sum(counts.get(other, other.count) for other in node.parent.children if other.entry is entry)
    return int(have - _least(node))


def _least(node: Node) -> Number:
    """The fewest of an option or group that its parent must have."""
    minimums = [limit for limit in node.entry.limits if limit.side == "min" and limit.counts(node.entry.id)]
    return max((bound_of(node, limit) or 0 for limit in minimums), default=0)


def _joined(entry: Entry, children: Sequence[Selection], added: Sequence[Selection]) -> Sequence[Selection]:
    """More of an option that is only counted raise its count."""
    joined = list(children)
    for new in added:
        same = [at for at, child in enumerate(joined) if child.entry == new.entry]
        if same and not entry.choices[new.entry].copied:
            joined[same[0]] = replace(joined[same[0]], count=joined[same[0]].count + new.count)
        else:
            joined.append(new)
    return in_catalog_order(entry, joined)


def _with_children(
    selections: Sequence[Selection], children: Mapping[int, Sequence[Selection]]
) -> tuple[Selection, ...]:
    changed = []
    for each in selections:
        own = _with_children(children.get(each.id, each.children), children)
        changed.append(each if _same(own, each.children) else replace(each, children=own))
    return tuple(changed)


def _with_counts(selections: Sequence[Selection], counts: Mapping[int, int]) -> tuple[Selection, ...]:
    return tuple(
        replace(each, count=counts.get(each.id, each.count), children=_with_counts(each.children, counts))
        for each in selections
        if counts.get(each.id) != 0
    )


def _same(these: Sequence[Selection], those: Sequence[Selection]) -> bool:
    return len(these) == len(those) and all(this is that for this, that in zip(these, those, strict=True))
