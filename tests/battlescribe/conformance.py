"""Runs the public engine cases of WarHub's battlescribe-spec, as JSON, through the real reader and engine."""

import json
import re

from armybuilder.battlescribe.catalog.game import read_system
from armybuilder.battlescribe.data.systems import find_systems
from armybuilder.battlescribe.rosters.reading import SavedRoster
from armybuilder.rules import Army, Profile, edits
from armybuilder.rules.engine.checks import find_problems
from armybuilder.rules.engine.tree import Tree
from armybuilder.rules.model.measures import SLOT, Field

from .xml_data import write_game

_SUITE_DEFAULTS = {
    "constraints": {"shared": False},
    "selectionEntries": {"import": True},
    "entryLinks": {"import": True},
    "catalogueLinks": {"importRootEntries": True},
}


class MismatchError(Exception):
    pass


def with_suite_defaults(data, key=""):
    if isinstance(data, list):
        return [with_suite_defaults(item, key) for item in data]
    if not isinstance(data, dict):
        return data
    return {**_SUITE_DEFAULTS.get(key, {}), **{k: with_suite_defaults(v, k) for k, v in data.items()}}


class Case:
    def __init__(self, name, setup, folder):
        setup = with_suite_defaults(setup)
        self.folder, self.system = folder, {"id": "system", "name": "System", **setup["gameSystem"]}
        self.catalogues = [{"name": "Catalogue", **catalogue} for catalogue in setup["catalogues"]]
        write_game(folder, self.system, *self.catalogues)
        self.game = read_system(next(find_systems(folder)))
        self.army, self.results = Army(self.game.id, name=name), {}

    def run(self, step):
        if "expectedState" in step:
            self.expect(step["expectedState"])
            return
        step = {key: self.resolve(value) for key, value in step.items()}
        self.results[step.get("id")] = getattr(self, re.sub("([A-Z])", r"_\1", step["action"]).lower())(step)

    def resolve(self, value):
        if isinstance(value, str) and (match := re.fullmatch(r"\$\{\{ steps\.(\S+) \}\}", value)):
            value = self.results
            for key in match[1].split("."):
                value = value[key]
        return value

    def node(self, id):
        return next(node for node in Tree(self.game, self.army).nodes if node.selection.id == id)

    def made(self, node):
        under = {inner.entry.item.id: inner.selection.id for inner in reversed(list(node.walk())[1:])}
        return {"selectionId": node.selection.id, "forceId": -node.selection.id, "selections": under}

    @staticmethod
    def option(parent, id):
        return next(key for key, entry in parent.entry.choices.items() if id in (key, *entry.item.ids))

    # Actions

    def add_force(self, step):
        default = self.node(-step["forceId"]).entry.faction if "forceId" in step else self.catalogues[0]["id"]
        faction, within = step.get("catalogueId", default), step.get("forceId", 0)
        self.army = edits.add_force(self.game, self.army, faction, step["forceEntryId"], within)
        return self.made(self.node(-self.army.forces[-1].key))

    add_child_force = add_force

    def remove_force(self, step):
        self.army = edits.remove_force(self.army, step["forceId"])

    def select_entry(self, step):
        entry = self.option(self.node(-step["forceId"]), step["entryId"])
        unit = edits.new_unit(self.game, self.army, entry, step["forceId"])
        self.army = edits.add(self.army, unit)
        return self.made(self.node(unit.id))

    def select_child_entry(self, step):
        parent = self.node(step["selectionId"])
        entry = self.option(parent, step["entryId"])
        count = sum(child.count for child in parent.children if child.entry.id == entry)
        self.army = edits.choose(self.game, self.army, step["selectionId"], entry, count + 1)
        return self.made([c for c in self.node(step["selectionId"]).children if c.entry.id == entry][-1])

    def deselect_selection(self, step):
        self.set_selection_count({**step, "count": self.node(step["selectionId"]).count - 1})

    def set_selection_count(self, step):
        id, count = step["selectionId"], step["count"]
        self.army = edits.update(self.army, id, count=count) if count else edits.remove(self.army, id)

    def duplicate_selection(self, step):
        twin = edits.copy(self.army.find(step["selectionId"]))
        self.army = edits.add(self.army, twin)
        return self.made(self.node(twin.id))

    def set_cost_limit(self, step):
        limit = step["value"] if step["value"] >= 0 else None
        self.army = edits.set_limit(self.army, self.currencies()[step["costTypeId"]], limit)

    def load_roster(self, step):
        (self.folder / "saved.ros").write_text(step["content"], encoding="utf-8")
        self.army = SavedRoster(self.folder / "saved.ros").army_in(self.game)

    def set_customization(self, step):
        if "categoryEntryId" in step:
            raise MismatchError("a category cannot be given a name of the player's")

    # What the engine holds, in the suite's words

    def currencies(self):
        return next(iter(self.game.factions.values())).shelf.currency_ids

    def costs(self, node, kind, times=1):
        return [
            {"typeId": type, "name": id, "value": node.amount(Field(kind, id)) * times,
             "hidden": self.game.currencies[id].hidden}
            for type, id in self.currencies().items()
        ]  # fmt: skip

    def state(self):
        tree = Tree(self.game, self.army)
        limits = [
            {"typeId": type, "name": id, "value": tree.context.limit(id)}
            for type, id in self.currencies().items()
        ]
        return {
            "name": self.army.name,
            "gameSystemId": self.system["id"],
            "gameSystemName": self.game.name,
            "forces": self.forces(tree.root),
            "forceCount": len(tree.root.children),
            "costs": self.costs(tree.root, "total"),
            "costLimits": limits,
            "errors": {
                (place(tree, p), source(tree, p)) for p in find_problems(tree) if p.severity == "error"
            },
        }

    def forces(self, parent):
        forces = [node for node in parent.children if not node.unit]
        return [self.force(node) for node in sorted(forces, key=lambda node: node.name)]

    def force(self, node):
        slots = list(node.entry.slots_by_id)
        units = sorted(
            (child for child in node.children if child.unit),
            key=lambda unit: (slots.index(unit.slot.id) if unit.slot else -1, natural(unit.name)),
        )
        return {
            **described(node),
            "catalogueId": node.entry.faction,
            "catalogueName": self.game.factions[node.entry.faction].name,
            "categories": [
                {"name": s.name, "entryId": s.id, **cited(s.catalogue, s.item)} for s in node.entry.slots
            ],
            "selections": [self.selection(unit, "") for unit in units],
            "selectionCount": len(units),
            "childForces": self.forces(node),
            "childForceCount": len(node.children) - len(units),
        }

    def selection(self, node, prefix):
        entry, catalogue = node.entry, node.entry.catalogue
        labels = [label for label in (*node.labels, *node.context.changing_tags) if node.bears(label)]
        children = sorted(node.children, key=lambda child: natural(child.name))
        inner = (prefix + entry.id).removesuffix(entry.item.id)
        return {
            **described(node),
            "entryId": prefix + entry.id,
            "entryGroupId": entry.group and prefix + entry.group.id,
            "type": entry.item.target.get("type"),
            "number": node.number,
            "hidden": node.hidden,
            "costs": self.costs(node, "price", node.number),
            "categories": [
                {"name": catalogue.name_of(id), "entryId": id, "primary": node.value(SLOT) == id}
                for id in self.category_ids()
                if id in labels
            ],
            "children": [self.selection(child, inner) for child in children],
            "childCount": len(children),
        }

    def category_ids(self):
        return [c["id"] for file in (self.system, *self.catalogues) for c in file.get("categoryEntries", ())]

    def expect(self, expected):
        """The default, or either engine's departure from it, will do."""
        state, misses = self.state(), []
        for departure in ({}, *expected.get("engines", {}).values()):
            try:
                return check(state, {**expected, **departure})
            except MismatchError as miss:
                misses.append(miss)
        raise misses[0]


def natural(name):
    return [int(part) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def cited(catalogue, item, page=None):
    book = item.get("publicationId")
    return {
        "publicationId": book,
        "publicationName": catalogue.name_of(book),
        "page": page or item.get("page"),
    }


def described(node):
    entry, profiles, rules = node.entry, [], []
    for shown in (shown for description in entry.descriptions for shown in description.shown(node)):
        part, citation = shown.at(node), cited(entry.catalogue, shown.item)
        if isinstance(part, Profile):
            values = [{"name": name, "value": value} for name, value in part.values]
            profiles.append({"name": part.name, "typeName": part.kind, "characteristics": values, **citation})
        else:
            rules.append({"name": part.name, "description": part.text, **citation})
    page = node.read(entry.modifiers.value("page", entry.item.get("page")))
    return {
        "name": node.name, "entryId": entry.id, "profiles": profiles, "rules": rules,
        **cited(entry.catalogue, entry.item, page),
    }  # fmt: skip


def place(tree, problem):
    """The suite's `on`, from the units that a problem points to and the entry that it is about."""
    blamed = [node for unit in tree.units if unit.selection.id in problem.units for node in unit.walk()]
    chosen = [node for node in blamed if node.entry.id == problem.subject]
    holders = [
        node for node in blamed if problem.subject in node.entry.places
    ]  # of a group, or a lacking option
    if chosen or holders:
        return f"selection {(chosen or holders)[0].entry.item.id}"
    for force in tree.forces.values():
        if problem.subject in force.entry.slots_by_id:
            return f"category {problem.subject}"
        if lacking := force.entry.choices.get(problem.subject):
            limit = next(limit for limit in lacking.limits if limit.id == problem.rule)
            if force.ghost(force.entry.places[lacking.id]).find(limit.scope) is not tree.root:
                return f"category {lacking.slot}" if lacking.slot else f"force {force.entry.id}"
    return "roster"


def source(tree, problem):
    """The suite's `from`."""
    if problem.rule == "budget":
        ids = next(iter(tree.game.factions.values())).shelf.currency_ids
        return "costLimits/" + next(type for type, id in ids.items() if id == problem.subject)
    rule = f"{problem.subject}/hidden" if problem.rule == "unavailable" else problem.rule
    return rule.rpartition("::")[2]


def check(state, expected):
    expected = {key: value for key, value in expected.items() if key != "engines"}
    errors = state["errors"]
    exact, some, count = (expected.pop(key, None) for key in ("errors", "errorsContain", "errorCount"))
    wanted = {(error["on"], error["from"].rpartition("::")[2]) for error in exact or some or ()}
    if count is not None and len(errors) != count:
        raise MismatchError(f"{count} errors expected, but {sorted(errors)}")
    if (some and not wanted <= errors) or (not some and (count is None or exact) and wanted != errors):
        raise MismatchError(f"errors {sorted(wanted)} expected, but {sorted(errors)}")
    compare(state, expected, "")


def compare(have, want, path):
    if isinstance(want, dict):
        for key, value in want.items():
            compare(have.get(key), value, f"{path}.{key}")
    elif isinstance(want, list) and path.endswith(("costs", "costLimits")):
        for cost in want:
            key = "typeId" if "typeId" in cost else "name"
            compare(next((own for own in have if own[key] == cost[key]), {}), cost, path)
    elif isinstance(want, list):
        if have is None or len(have) != len(want):
            raise MismatchError(f"{path}: {len(want)} expected, but {[item['name'] for item in have or ()]}")
        for at, (own, item) in enumerate(zip(have, want, strict=True)):
            compare(own, item, f"{path}[{at}]")
    elif have != want and not (isinstance(want, int | float) and str(have) == str(want)):
        raise MismatchError(f"{path}: {want!r} expected, but {have!r}")


def run_case(path, scratch):
    """Raises MismatchError at the first step that does not go as the case says."""
    case = json.loads(path.read_text(encoding="utf-8"))
    runner = Case(case["id"], case["setup"], scratch)
    for step in case["steps"]:
        runner.run(step)
