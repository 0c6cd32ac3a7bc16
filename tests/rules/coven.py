"""A made-up community game with lores, summoned things, mounts, and forces that each have few slots."""

from armybuilder.library import Library
from armybuilder.rules import Army, edits, evaluate
from tests.battlescribe.sample import limit
from tests.battlescribe.xml_data import write_game
from tests.rules.legion import _between, _group, _option, _profile, _slots, _test, _unit

COMPANION = """
system: coven
configuration: Setup
card:
  models: [Body, Wisp]
  wounds: Life
  figures: {Charm: "CHARM ({})"}
  tables: Arms
  facts: Breed
  lores: Hex
  gathered:
    Guard (not added up): ["Guard ?+", "*betters its guard*"]
  category-facts:
    Breed: ["* Horse", Foot]
  multiples: {Two: 2}
"""
HEX = "The {} falls on one enemy that the witch can see, and stays until dawn."
GLOW = "Enemies that stand within a pace of it cannot hide from anything."
BUCKLER = "A model with a buckler betters its guard by 1."
BUCKLER_MORE = "It cannot do so while it holds something else in both hands."


def _force(name, most, **more):
    """It lists every slot, but hides those that it has no room in."""
    links = _slots("Witches", "Riders")
    for link in links:
        room = most.get(link["targetId"], 0)
        link |= {"id": name + link["id"], "hidden": not room}
        link["constraints"] = [limit(f"{link['id']}-max", "max", room)]
    return {"id": name, "name": name, "categoryLinks": links, **more}


def _system():
    only = limit("one-circle", "max", 1, field="forces", scope="roster", includeChildForces=True)
    parts = [_force("Circle", {"Witches": 3}, constraints=[only]), _force("Hunt", {"Riders": 1})]
    return {
        "id": "coven",
        "name": "Coven",
        "costTypes": [{"id": "pts", "name": "pts"}],
        "categoryEntries": [
            {"id": id, "name": id} for id in ("Setup", "Witches", "Riders", "CHARM (6+)", "Light Horse")
        ],
        "forceEntries": [
            {"id": "host", "name": "Host", "categoryLinks": _slots("Setup"), "forceEntries": parts}
        ],
    }


def _hexes(*names):
    return [_profile(name, "Hex", Roll=f"{len(name)}+", Reach="-", Effect=HEX.format(name)) for name in names]


def _witch():
    lores = [
        _option("Weather", profiles=_hexes("Hail", "Drizzle")),
        _option("Blight", profiles=_hexes("Mildew", "Rot")),
    ]
    more = {"type": "set", "field": "lores-max", "value": 2, "conditions": [_test("atLeast", 1, "Grimoire")]}
    rare = _group("Rare lores", [_option("Tides")], [])
    banned = _option("Iron:", most=0)
    return _unit(
        "Witch",
        "Witches",
        profiles=[_profile("Witch", "Body", Breed="Foot", Pace="4", Life="2")],
        selectionEntries=[
            _option("Grimoire"),
            _option("Wand", profiles=_hexes("Spark")),
            _option("Goat", categoryLinks=_slots("Light Horse")),
            _option("Birthmark:"),
            banned,
        ],
        selectionEntryGroups=[
            _group("Lores:", lores, _between("lores", 1, 1), modifiers=[more], selectionEntryGroups=[rare])
        ],
    )


def _arms(name):
    return [_profile(name, "Arms", Reach="9", Hurt="1")]


def _riders():
    gear = [
        _option("Buckler", least=1, profiles=[_profile("Buckler", "Gear", Text=f"{BUCKLER} {BUCKLER_MORE}")]),
        _option("Mail", least=1, profiles=[_profile("Mail", "Gear", Text="Guard 5+")]),
        _option("Two saddle bows", least=1, profiles=_arms("Bow")),
        _option("Two darts", least=1, selectionEntries=[_option("Dart", least=1, profiles=_arms("Dart"))]),
        _option("Two knives", least=1, profiles=_arms("Two knives")),
    ]
    return _unit("Rider", "Riders", profiles=[_profile("Rider", "Body", Life="1")], selectionEntries=gear)


def _summonings():
    lantern = _option(
        "Lantern",
        least=1,
        profiles=[_profile("Lantern", "Wisp", Pace="8", Life="7"), _profile("Glow", "Gift", Effect=GLOW)],
        categoryLinks=_slots("CHARM (6+)"),
        selectionEntries=[_option("Scorch", least=1, profiles=_arms("Scorch"))],
    )
    fog = _option("Fog", least=1, profiles=[_profile("Fog", "Wisp", Pace="2", Life="3")])
    call = _option("Call", least=1, profiles=[_profile("Call", "Gift", Effect="Set a wisp on the field.")])
    lights = _option("Marsh Lights", least=1, selectionEntries=[call, lantern, fog])
    return _unit("Summonings", "Setup", 0, selectionEntries=[lights])


def _omens():
    """The limit is on the unit, and its two groups have none."""
    groups = [
        _group("Sky", [_option("Comet", selectionEntries=[_option("Tail", least=1)]), _option("Halo")], []),
        _group("Earth", [_option("Tremor")], []),
    ]
    one = limit("one-omen", "max", 1, scope="self")
    return _unit("Omens", "Witches", 0, selectionEntryGroups=groups, constraints=[one])


def coven(folder, home):
    hermit = _unit("Hermit", "Witches", profiles=_hexes("Hush", "Murk"))
    units = [_witch(), hermit, _riders(), _summonings(), _omens()]
    faction = {"id": "fens", "name": "Fens", "selectionEntries": units}
    write_game(folder / "coven", _system(), faction)
    (home / "companions" / "coven").mkdir(parents=True)
    (home / "companions" / "coven" / "companion.yaml").write_text(COMPANION)
    return Library([folder / "coven"])


def circle_of(game, *units):
    """A roster with a Circle. Each unit is its name, and then those of its options."""
    faction = next(iter(game.factions.values()))
    army = edits.add_force(game, Army(game.id), faction.id, faction.forces[0].id)
    army = edits.add_force(game, army, faction.id, faction.forces[0].forces[0].id, within=1)
    for name, *options in units:
        force = 1 if name == "Summonings" else 2
        entry = next(offer.entry for offer in evaluate(game, army).catalog(force) if offer.name == name)
        unit = edits.new_unit(game, army, entry.id, force)
        army = edits.add(army, unit)
        for option in entry.choices.values():
            if option.name in options:
                army = edits.choose(game, army, unit.id, option.id)
    return evaluate(game, army)
