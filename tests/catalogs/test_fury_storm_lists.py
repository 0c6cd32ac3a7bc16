import pytest

from armybuilder.rules import evaluate_unit
from tests.homebrew import messages

GAME = "fury-storm"
FACTIONS = ["calipsum-directorate", "hollow-choir", "stormborn-clans"]
CHART = {
    "hq": (1, 1),
    "field-commander": (0, 1),
    "war-hero": (0, 1),
    "troops": (3, 8),
    "auxiliaries": (0, 6),
    "specialized": (0, 3),
    "heavies": (0, 5),
}


def units_of(library, faction):
    game = library.game(GAME)
    return [evaluate_unit(game, id).units[0] for id, unit in game.units.items() if unit.faction == faction]


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_factions_cheapest_units_fill_each_slot_to_the_chart_and_no_further(library, army, faction):
    dearest_first = sorted(units_of(library, faction), key=lambda unit: -unit.costs["points"])
    cheapest = {unit.entry.slot: unit.entry.id for unit in dearest_first}
    for slot, (least, most) in CHART.items():
        for count in range(max(0, least - 1), most + 2):
            counts = {"hq": 1, "troops": 3, slot: count}
            roster = army(*({"unit": cheapest[id], "count": n} for id, n in counts.items() if n))
            assert roster.legal == (least <= count <= most), (slot, count)


@pytest.mark.parametrize("faction", FACTIONS)
def test_each_faction_is_whole(library, faction):
    units = units_of(library, faction)
    commands = {
        trait.id
        for unit in units
        if unit.entry.slot in ("hq", "field-commander")
        for trait in unit.abilities
        if trait.entry.reminder.startswith(("Morale Test", "Clash of Wills"))
    }
    assert len(units) >= 14
    assert len(commands) >= 4
    for unit in units:
        assert [trait.entry.heading for trait in unit.abilities].count("Army rule") == 1
        assert sum(weapon.count for weapon in unit.weapons) >= unit.stats["models"]


@pytest.mark.parametrize(("last_unit", "legal"), [(49, True), (50, False)])
def test_an_army_has_at_most_400_models(army, last_unit, legal):
    horde = {"unit": "whelps", "count": 7, "options": {"models": 50}}
    assert army("storm-seer", horde, ("whelps", {"models": last_unit})).legal == legal


def test_an_army_is_of_one_faction(army):
    roster = army("command-post", "rifle-squad", "rifle-squad", "whelps")
    assert "Whelps belongs to Stormborn Clans" in messages(roster)[0]


def test_the_authors_rifle_gives_way_to_support_weapons(army):
    squad = army(("rifle-squad", {"models": 10, "flamer": 2})).units[0]
    assert {weapon.id: weapon.count for weapon in squad.weapons} == {"calipsum-rifle": 8, "flamer": 2}
    assert squad.traits["calipsum-rifle"].stats == {
        "power": 9,
        "weapon": "focus",
        "shots": "1/2",
        "range": 36,
    }


@pytest.mark.parametrize("design", ["custom-vehicle", "custom-hq"])
@pytest.mark.parametrize(
    ("stat", "worse", "better"),
    [("speed", 4, 12), ("aim", 5, 3), ("reflex", 2, 8), ("armor", 5, 8), ("morale", 8, 16), ("wounds", 2, 6)],
)
def test_a_design_has_the_stat_chosen_and_pays_for_a_better_one(army, design, stat, worse, better):
    cheap, dear = army((design, {stat: worse}), (design, {stat: better})).units
    assert (cheap.stats[stat], dear.stats[stat]) == (worse, better)
    assert cheap.costs["points"] < dear.costs["points"]


@pytest.mark.parametrize(("command", "legal"), [("hush", True), ("take-aim", False)])
def test_designs_can_be_fielded_with_their_own_factions_commands(army, command, legal):
    roster = army(("custom-hq", [command]), {"unit": "choristers", "count": 3}, "custom-vehicle")
    assert roster.legal == legal
    assert all("dread-harmony" in unit.traits for unit in roster.units)
