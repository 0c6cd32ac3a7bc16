"""A made-up game with what text lists need: models, gear, bundles, set-up entries, regiments and allies."""

from .sample import entry, limit
from .xml_data import write_game


def between(id, least, most):
    return [limit(f"{id}-min", "min", least), limit(f"{id}-max", "max", most)]


def gear(id, name, price=0, least=0, most=1, **more):
    return entry(id, name, price, constraints=between(id, least, most), **more)


def one_of(id, name, *members, least=1):
    default = members[0]["id"] if least else None
    group = {"id": id, "name": name, "defaultSelectionEntryId": default, "selectionEntries": list(members)}
    return group | {"constraints": between(id, least, 1)}


def model(id, name, price, least, most, **more):
    return entry(id, name, price, "model", constraints=between(id, least, most), **more)


def slot(id):
    return [{"id": f"in-{id}", "targetId": id, "primary": True}]


SLOTS = {"setup": "Configuration", "chief": "Character", "line": "Line Troops"}
LINKS = [{"id": f"link-{id}", "targetId": id, "name": name} for id, name in SLOTS.items()]
SYSTEM = {
    "id": "fen",
    "name": "Fen Wars",
    "revision": 4,
    "costTypes": [{"id": "pts", "name": "pts"}],
    "categoryEntries": [{"id": id, "name": name} for id, name in SLOTS.items()],
    "forceEntries": [
        {"id": "host", "name": "Host", "categoryLinks": LINKS},
        {"id": "muster", "name": "Muster", "categoryLinks": LINKS, "forceEntries": [
            {"id": "regiment", "name": "Regiment", "categoryLinks": LINKS},
        ]},
    ],
}  # fmt: skip
SHOWN = {"type": "atLeast", "value": 1, "field": "selections", "scope": "roster", "childId": "allies"}
UNITS = [
    entry("size", "Battle Size", categoryLinks=slot("setup"), selectionEntryGroups=[
        one_of("sizes", "Battle Size", gear("small", "1. Raid (500 Point limit)"),
               gear("large", "2. War (1000 Point limit)")),
    ]),
    entry("plan", "Detachment", categoryLinks=slot("setup"), selectionEntryGroups=[
        one_of("plans", "Detachment", gear("mist", "Mist and Mire"), gear("flood", "Flood Tide", 5)),
    ]),
    entry("allies", "Show Allies", categoryLinks=slot("setup")),
    entry("reeve", "Reeve, Warden of Eels", 70, "model", categoryLinks=slot("chief"),
          associations=[{"id": "leads", "name": "Leading", "scope": "force", "childId": "levy", "max": 1}],
          rules=[{"id": "wade", "name": "Wader", "description": "Ignores marsh & <mud>."}],
          profiles=[{"id": "rp", "name": "Reeve", "typeId": "body", "typeName": "Unit",
                     "characteristics": [{"name": "Move", "typeId": "m", "value": "6"}]}],
          selectionEntries=[gear("lord", "Warlord"), gear("staff", "Eel staff", least=1)],
          selectionEntryGroups=[one_of("gifts", "Enhancements", gear("lamp", "Wisp's Lamp", 15), least=0)]),
    entry("levy", "Fen Levy", 10, "unit", categoryLinks=slot("line"), selectionEntries=[
        gear("drum", "Drum", 4),
        model("elder", "Levy Elder", 9, 1, 1, selectionEntryGroups=[one_of(
            "arms", "Arms", gear("gaff", "Gaff", 1),
            gear("pair", "Hook and net", 3, selectionEntries=[gear("hook", "Hook", least=1),
                                                              gear("net", "Net", least=1)]),
        )]),
        model("spear", "Fenman w/ spear", 6, 2, 9, selectionEntries=[
            gear("sp", "Spear", least=1), gear("k1", "Knife", least=1), gear("dart", "Dart", 1, most=3),
        ]),
        model("sling", "Fenman w/ sling", 8, 0, 2, selectionEntries=[
            gear("sl", "Sling", least=1), gear("k2", "Knife", least=1),
        ]),
    ]),
    entry("troll", "Bog Troll [Legends]", 90, "model", hidden=True, categoryLinks=slot("line"),
          modifiers=[{"type": "set", "field": "hidden", "value": False, "conditions": [SHOWN]}]),
]  # fmt: skip


def install(folder, units=UNITS, **system):
    folk = {"id": "folk", "name": "Lowlands - Fen Folk", "revision": 2, "selectionEntries": units}
    return write_game(folder, SYSTEM | system, folk)
