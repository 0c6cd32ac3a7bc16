"""The Marches: a made-up game with no rules of its own, to which each case adds the one that it is about.

    forces   host (slots core and elite; may hold a wing), wing, raid; each of the north or the south
    guard    unit, core, 10 pts        scout   unit, elite and flying, 20 pts
      trooper  model, 2 pts              gem-b   a link to the shared gem, 5 pts
        blade    upgrade, 1 pt           bag     a link to the shared group "tools": rope, 1 pt
        badge    upgrade, free
      kit      group: shield, 3 pts; torch, 1 pt; and the group "pets": hound, 4 pts
      gem-a    a link to the shared gem
      flag     upgrade, free

An army is written as “host(guard(trooper*2(blade)) scout) south:raid”. A count is for each of its parent.
"""

import re

from .xml_data import write_game, xml

FORCES = ("host", "wing", "raid")
LINKED = {"gem-a": "gem-a::gem", "gem-b": "gem-b::gem", "rope": "bag::rope"}


def query(scope="parent", field="selections", deep=False, forces=False, percent=False):
    """The attributes that conditions, repeats and constraints have in common."""
    return {
        "scope": scope,
        "field": field,
        "includeChildSelections": deep,
        "includeChildForces": forces,
        "percentValue": percent,
    }


def condition(type, value, child, scope="parent", **flags):
    return {"type": type, "value": value, "childId": child, **query(scope, **flags)}


def repeat(every, child, scope="parent", repeats=1, round_up=False, **flags):
    return {
        "value": every,
        "childId": child,
        "repeats": repeats,
        "roundUp": round_up,
        **query(scope, **flags),
    }


def constraint(type, value, scope="parent", shared=True, id="limit", **flags):
    return {"id": id, "type": type, "value": value, "shared": shared, **query(scope, **flags)}


def modifier(type, field, value, *conditions, **more):
    return {"type": type, "field": field, "value": value, "conditions": list(conditions), **more}


def with_a(child):
    """The condition that the roster has one, anywhere."""
    return condition("atLeast", 1, child, "roster", deep=True, forces=True)


def _entry(id, type, price, **more):
    return {"id": id, "name": id.title(), "type": type, "costs": [{"typeId": "pts", "value": price}], **more}


def _named(id, **more):
    return {"id": id, "name": id.title(), **more}


def _link(id, target, type="selectionEntry"):
    return {"id": id, "name": "Stale name", "targetId": target, "type": type}


def _slots(force):
    return [{"id": f"{force}-{slot}", "targetId": slot} for slot in ("core", "elite")]


def _in(slot, *keywords):
    return [{"targetId": slot, "primary": True}, *({"targetId": keyword} for keyword in keywords)]


_SYSTEM = {
    "id": "marches",
    "name": "Marches",
    "costTypes": [{"id": id, "name": id, "defaultCostLimit": -1} for id in ("pts", "marks")],
    "profileTypes": [{"id": "unit-type", "name": "Unit", "characteristicTypes": [_named("move"), _named("save")]}],
    "categoryEntries": [_named(id) for id in ("core", "elite", "flying", "sworn")],
    "forceEntries": [
        _named("host", categoryLinks=_slots("host"), forceEntries=[_named("wing", categoryLinks=_slots("wing"))]),
        _named("raid", categoryLinks=_slots("raid")),
    ],
    "sharedSelectionEntries": [_entry("gem", "upgrade", 5)],
    "sharedSelectionEntryGroups": [_named("tools", selectionEntries=[_entry("rope", "upgrade", 1)])],
    "sharedRules": [_named("wary", description="Never surprised.")],
    "selectionEntries": [
        _entry(
            "guard", "unit", 10,
            categoryLinks=_in("core"),
            profiles=[_named("body", typeName="Unit", characteristics=[
                {"name": "Move", "typeId": "move", "value": "6"},
                {"name": "Save", "typeId": "save", "value": "4+ or 6+"},
            ])],
            rules=[_named("steady", description="Holds the line.", page="7")],
            selectionEntries=[
                _entry("trooper", "model", 2, selectionEntries=[_entry("blade", "upgrade", 1), _entry("badge", "upgrade", 0)]),
                _entry("flag", "upgrade", 0),
            ],
            selectionEntryGroups=[_named(
                "kit",
                selectionEntries=[_entry("shield", "upgrade", 3), _entry("torch", "upgrade", 1)],
                selectionEntryGroups=[_named("pets", selectionEntries=[_entry("hound", "upgrade", 4)])],
            )],
            entryLinks=[_link("gem-a", "gem")],
        ),
        _entry(
            "scout", "unit", 20,
            categoryLinks=_in("elite", "flying"),
            entryLinks=[_link("gem-b", "gem"), _link("bag", "tools", "selectionEntryGroup")],
        ),
    ],
}  # fmt: skip


def write_marches(folder, rules):
    """`rules` maps an id to what its element gains: a list is added to, and anything else is replaced."""
    unused = set(rules)

    def amended(data):
        if isinstance(data, list):
            return [amended(item) for item in data]
        if not isinstance(data, dict):
            return data
        element = {key: amended(value) for key, value in data.items()}
        unused.discard(data.get("id"))
        for key, value in rules.get(data.get("id"), {}).items():
            element[key] = [*element.get(key, ()), *value] if isinstance(value, list) else value
        return element

    files = amended([_SYSTEM, _named("north"), _named("south"), _named("vault", library=True)])
    assert not unused, f"The game has no {unused}."
    return write_game(folder, *files)


def roster_xml(army, limit=None):
    """The saved roster of an army in the notation above. `limit` is in pts."""
    words = iter(re.findall(r"[()]|[^\s()]+", army))
    roster = {"name": "Case", "gameSystemId": "marches", "gameSystemName": "Marches", "number": 1}
    _read_into(roster, words)
    if limit is not None:
        roster["costLimits"] = [{"name": "pts", "typeId": "pts", "value": limit}]
    return xml("roster", roster)


def _read_into(parent, words):
    node = None
    for word in words:
        if word == ")":
            return
        if word == "(":
            _read_into(node, words)
            continue
        faction, id, count = re.fullmatch(r"(?:(\w+):)?([\w-]+)(?:\*(\d+))?", word).groups()
        node = {
            "name": id.title(),
            "entryId": LINKED.get(id, id),
            "number": int(count or 1) * parent["number"],
        }
        if id in FORCES:
            node |= {"catalogueId": faction or "north", "catalogueName": (faction or "north").title()}
        parent.setdefault("forces" if id in FORCES else "selections", []).append(node)
