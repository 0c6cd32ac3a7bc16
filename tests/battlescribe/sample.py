"""A small BattleScribe game of our own, and a roster of it."""

from .xml_data import write_game, xml


def limit(id, type, value, **more):
    return {"id": id, "type": type, "value": value, "field": "selections", "scope": "parent", **more}


def entry(id, name, price=0, type="upgrade", **more):
    return {
        "id": id,
        "name": name,
        "type": type,
        "costs": [{"name": " pts", "typeId": "pts", "value": price}],
        **more,
    }


SYSTEM = {
    "id": "sys",
    "name": "Road Wars",
    "costTypes": [{"id": "pts", "name": " pts", "defaultCostLimit": -1}],
    "categoryEntries": [{"id": "cars", "name": "Cars"}, {"id": "fast", "name": "Speedy"}],
    "forceEntries": [
        {"id": "team", "name": "Team", "categoryLinks": [
            {"id": "cl", "name": "Cars", "targetId": "cars", "constraints": [limit("few", "max", 2)]}
        ]}
    ],
}  # fmt: skip
THIRD_IS_CHEAP = {
    "type": "set", "field": "pts", "value": 1,
    "conditions": [{"type": "atLeast", "value": 3, "field": "selections", "scope": "parent", "childId": "gun-link"}],
}  # fmt: skip
GANG = {
    "id": "gang",
    "name": "Dust Gang",
    "sharedSelectionEntries": [entry("gun", "Gun", 4, modifiers=[THIRD_IS_CHEAP])],
    "selectionEntries": [
        entry(
            "buggy", "Buggy", 10, "unit",
            categoryLinks=[{"id": "bl", "targetId": "cars", "primary": True}, {"id": "fl", "targetId": "fast"}],
            profiles=[{"id": "p", "name": "Buggy", "typeName": "Vehicle", "characteristics": [{"name": "Hull", "value": 6}]}],
            rules=[{"id": "r", "name": "Roll Cage", "description": "It ignores flips."}],
            selectionEntries=[entry("driver", "Driver", 2, constraints=[limit("a", "min", 1), limit("b", "max", 1)])],
            entryLinks=[{"id": "gun-link", "name": "Gun", "targetId": "gun", "type": "selectionEntry"}],
        )
    ],
}  # fmt: skip


def write_sample(folder, *catalogues):
    return write_game(folder, SYSTEM, *(catalogues or [GANG]))


def roster(guns=2, unit="buggy"):
    options = [
        {"name": "Driver", "entryId": "driver", "number": 1},
        {"name": "Gun", "entryId": "gun-link::gun", "number": guns},
    ]
    buggy = {"name": "Buggy", "entryId": unit, "number": 1, "customName": "Rusty", "selections": options}
    force = {"name": "Team", "entryId": "team", "catalogueId": "gang", "catalogueName": "Dust Gang"}
    return xml(
        "roster",
        {
            "name": "Raid",
            "gameSystemId": "sys",
            "gameSystemName": "Road Wars",
            "forces": [force | {"selections": [buggy]}],
        },
    )
