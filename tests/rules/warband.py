"""Two small games with leaders: one in YAML, and one in BattleScribe's XML with a companion."""

from armybuilder.library import Library
from tests.battlescribe.sample import entry, limit
from tests.battlescribe.xml_data import write_game

WARBAND = """
name: Warband
currencies: {points: 200}
slots: {heroes: {max: 25%}, troops: {}}
abilities: {ambush: {name: Sudden Ambush, reminder: It starts hidden.}}
units:
  captain: {slot: heroes, cost: 30, may-lead: spearmen}
  scouts: {slot: troops, cost: 20, has: ambush}
  spearmen:
    slot: troops
    cost: 10
    options:
      arms: {choose: 1, default: pike, options: {pike: 4, club: 1, halberd: 9}}
      models: {min: 5, max: 10, cost: 2, tags: model}
"""
COMPANION = """
system: saga
squad-size: Doubled
battle-sizes: {Raid: 500, Great War: 2000}
leaders:
  abilities: Leader
  stand-ins: Retinue
  may-lead: {Seer: Mounted Troops}
"""


def warband(folder):
    (folder / "warband").mkdir()
    (folder / "warband" / "game.yaml").write_text(WARBAND)
    return Library([folder / "warband"])


def _unit(name, slot, *keywords, price=10, says=None, **more):
    links = [{"id": f"{name}-{id}", "targetId": id, "primary": id == slot} for id in (slot, *keywords)]
    profiles = [
        {"id": f"{name}-p", "name": title, "characteristics": [{"name": "Text", "value": text}]}
        for title, text in (says or {}).items()
    ]
    return entry(name, name, price, "unit", categoryLinks=links, profiles=profiles, **more)


def saga(folder, home, companion=COMPANION):
    slots = [{"id": f"{id}-link", "targetId": id} for id in ("Configuration", "Heroes", "Troops")]
    quarter = limit("quarter", "min", 25, field="limit::pts", scope="force", percentValue=True)
    slots[2]["constraints"] = [quarter]
    system = {
        "id": "saga",
        "name": "Saga",
        "costTypes": [{"id": "pts", "name": "pts", "defaultCostLimit": -1, "hidden": True}],
        "categoryEntries": [
            {"id": id, "name": id} for id in ("Configuration", "Heroes", "Troops", "Mounted")
        ],
        "forceEntries": [{"id": "host", "name": "Host", "categoryLinks": slots}],
        "sharedRules": [{"id": "fear", "name": "Fear", "description": "Foes **must** test."}],
    }
    sizes = [entry("raid", "1. Raid (500 points)"), entry("war", "2. Great War (2000 points)")]
    size = {"id": "size", "name": "Size", "constraints": [limit("one", "max", 1)], "selectionEntries": sizes}
    doubled = {"type": "atLeast", "value": 1, "field": "selections", "scope": "parent", "childId": "doubled"}
    rider = entry(
        "rider",
        "Rider",
        type="model",
        constraints=[limit("least", "min", 2), limit("most", "max", 2)],
        modifiers=[
            {"type": "set", "field": id, "value": 4, "conditions": [doubled]} for id in ("least", "most")
        ],
    )
    riders = [rider, entry("doubled", "Doubled", 10, constraints=[limit("once", "max", 1, scope="roster")])]
    units = [
        _unit("Battle Size", "Configuration", price=0, selectionEntryGroups=[size]),
        _unit("Jarl", "Heroes", says={"Leader": "It can lead:\n■ ^^**HUSCARL**^^\n- Archers, Wolves"}),
        _unit("Seer", "Heroes"),
        _unit("Huscarls [Legends]", "Troops"),
        _unit("Horse Archers", "Troops", "Mounted", selectionEntries=riders),
        _unit("Oathsworn", "Troops", says={"Retinue": "Whoever may lead **Huscarls** may lead this."}),
    ]
    rules = [{"id": "oath", "name": "Oath", "description": "Never flee."}]
    write_game(
        folder / "saga", system, {"id": "north", "name": "North", "selectionEntries": units, "rules": rules}
    )
    (home / "companions" / "saga").mkdir(parents=True)
    (home / "companions" / "saga" / "companion.yaml").write_text(companion)
    return Library([folder / "saga"])
