"""A made-up community game with regiments, command groups and rules for the whole army."""

from armybuilder.library import Library
from armybuilder.rules import Army, edits, evaluate
from tests.battlescribe.sample import entry, limit
from tests.battlescribe.xml_data import write_game

COMPANION = """
system: legion
configuration: Setup
battle-sizes: {Clash: 500}
shown-costs: Favour
promotions: Office
force-leaders: Chief
omit: [READ ME, "Tap the plus*"]
card:
  models: Body
  wounds: [Life, Hull]
  facts: Breed
  summaries: '"*"'
  army: "Customs*"
"""
DRILL = '"It wheels for free."\nOnce in each turn it may turn about its centre, and still march in full.'
OATH = "Every unit of the legion stands its ground for as long as the eagle is in sight."
AWE = "An enemy that charges this unit must first pass a test of its nerve, or else halt."
SLING = "A stone from it that rolls a six also stuns its target until the next turn."


def _profile(name, kind, **values):
    columns = [{"name": column, "typeId": column, "value": text} for column, text in values.items()]
    return {"id": f"{name}-p", "name": name, "typeId": kind, "typeName": kind, "characteristics": columns}


def _between(id, least, most, **more):
    return [limit(f"{id}-min", "min", least, **more), limit(f"{id}-max", "max", most, **more)]


def _option(name, type="upgrade", least=0, most=1, **more):
    return entry(name, name, type=type, constraints=_between(name, least, most), **more)


def _unit(name, slot, price=10, rules=(), **more):
    links = [{"id": f"{name}-{id}", "targetId": id, "type": "rule"} for id in rules]
    slots = [{"id": f"{name}-slot", "targetId": slot, "primary": True}]
    return entry(name, name, price, "unit", categoryLinks=slots, infoLinks=links, **more)


def _group(name, options, limits, **more):
    return {"id": f"{name}-g", "name": name, "selectionEntries": options, "constraints": limits, **more}


def _test(type, value, id, field="selections"):
    scope = {"scope": "roster", "includeChildSelections": True, "includeChildForces": True}
    return {"type": type, "value": value, "field": field, "childId": id, **scope}


def _slots(*names):
    return [{"id": f"{name}-link", "targetId": name} for name in names]


def _system():
    cohort = {
        "id": "cohort",
        "name": "Cohort",
        "categoryLinks": _slots("Chief", "Ranks"),
        "constraints": [limit("some", "min", 1, field="forces")],
    }
    sized = [_test("atLeast", 1, "Clash")]
    advice = {"type": "add", "field": "error", "value": "Tap the plus to add a cohort."}
    host = {
        "id": "host",
        "name": "Host",
        "categoryLinks": _slots("Setup"),
        "forceEntries": [cohort],
        "constraints": [
            limit(id, "max", most, field=id, includeChildSelections=True, includeChildForces=True)
            for id, most in (("pts", 0), ("favour", 2))
        ],
        "modifiers": [
            {**advice, "conditions": [_test("atMost", 0, "cohort", "forces")]},
            {"type": "set", "field": "pts-cap", "value": 500, "conditions": sized},
        ],
    }
    for cap in host["constraints"]:
        cap["id"] += "-cap"
    return {
        "id": "legion",
        "name": "Legion",
        "costTypes": [{"id": "pts", "name": "pts"}, {"id": "favour", "name": "Favour", "hidden": True}],
        "categoryEntries": [{"id": id, "name": id} for id in ("Setup", "Chief", "Ranks")],
        "forceEntries": [host],
        "sharedRules": [
            {"id": "drill", "name": "Drill", "description": DRILL},
            {"id": "awe", "name": "Awe", "description": AWE},
        ],
    }


def _units():
    def body(name, blows="1"):
        return _profile(name, "Body", Breed="Foot", Blows=blows, Life="1")

    def pike(id):
        return {
            **_option(id, least=1, profiles=[_profile("Pike", "Arms", Reach="2", Hurt="1")]),
            "name": "Pike",
        }

    office = [_profile("Officer", "Office", Duty="Leads.")]
    pikemen = [
        _option("Pikeman", "model", 20, 20, profiles=[body("Pikeman")], selectionEntries=[pike("p1")]),
        _option(
            "Decurion", "model", profiles=[body("Decurion", "2"), *office], selectionEntries=[pike("p2")]
        ),
        _option("Drummer", "model", profiles=office),
    ]
    arms = _group("Arms", [_option("Sword"), _option("Axe")], _between("arms", 1, 1))
    guard = _option(
        "Guard", "model", 4, 4, selectionEntryGroups=[arms | {"defaultSelectionEntryId": "Sword"}]
    )
    anywhere = limit("one-order", "max", 1, scope="roster", includeChildSelections=True)
    orders = [_option(name) for name in ("Wedge", "Square")]
    orders[0]["costs"].append({"name": "Favour", "typeId": "favour", "value": 1})
    sling = _profile("Sling", "Arms", Reach="9", Hurt="1", Notes=SLING)
    cart = _profile("Cart", "Body", Breed="Engine", Blows="0", Hull="3")
    return [
        _unit("Pikemen", "Ranks", rules=["drill", "oath", "awe"], selectionEntries=pikemen),
        _unit("Guards", "Ranks", selectionEntries=[guard]),
        _unit("Cart", "Ranks", profiles=[cart, sling]),
        _unit("Tribune", "Chief"),
        _unit("Order", "Setup", 0, selectionEntryGroups=[_group("Orders", orders, [anywhere])]),
        _unit("Size", "Setup", 0, selectionEntries=[_option("Clash")], constraints=_between("size", 1, 1)),
        _unit("Customs", "Setup", 0, profiles=[_profile("Toll", "Gift", Effect="Bridges are **yours**.")]),
        entry("readme", "READ ME"),
    ]


def legion(folder, home):
    oath = [{"id": "oath", "name": "Oath", "description": OATH}]
    faction = {"id": "south", "name": "South", "selectionEntries": _units(), "sharedRules": oath}
    write_game(folder / "legion", _system(), faction)
    (home / "companions" / "legion").mkdir(parents=True)
    (home / "companions" / "legion" / "companion.yaml").write_text(COMPANION)
    return Library([folder / "legion"])


def cohort_of(game, name, *options):
    """A roster with one unit, which takes those options."""
    faction = next(iter(game.factions.values()))
    army = edits.add_force(game, Army(game.id), faction.id, faction.forces[0].id)
    army = edits.add_force(game, army, faction.id, faction.forces[0].forces[0].id, within=1)
    entry = next(offer.entry for offer in evaluate(game, army).catalog(2) if offer.name == name)
    unit = edits.new_unit(game, army, entry.id, 2)
    army = edits.add(army, unit)
    for option in entry.choices.values():
        if option.name in options:
            army = edits.choose(game, army, unit.id, option.id)
    return evaluate(game, army)
