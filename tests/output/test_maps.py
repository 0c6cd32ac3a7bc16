"""The maps that we ship, and the picture of a battle."""

import io
import json
import random
from itertools import combinations

import pytest
from PIL import Image

from armybuilder.battle_files import BattleFile, find_map
from armybuilder.output.battles.picture import chart_of, map_png
from armybuilder.output.battles.tokens import ARMY_COLOURS, MapToken, short_names
from armybuilder.play import REFEREE, BattleMap, Order
from armybuilder.play.grid.terrain import Terrain
from armybuilder.rules import InputError


def battle_with(library, *enemies):
    armies = [{"units": [{"unit": "infantry", "name": "Spears", "at": "A1"}]}, {"units": enemies}]
    typed = {"game": "mass-combat", "map": ["..fm.....", "..wt#...."], "armies": armies}
    return BattleFile.open_text(library, json.dumps(typed)).battle


def pixels(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


@pytest.mark.parametrize("name", ["two-fords", "the-high-pass", "crossroads-wood"])
def test_a_shipped_grid_is_the_same_for_both_armies(library, name):
    map = find_map(library, "mass-combat", name)
    terrain = Terrain(map.rows)
    first, second = ([terrain.spots[square] for square in places] for places in map.starts)
    assert map.rows == tuple(row[::-1] for row in reversed(map.rows))
    assert [(terrain.width - 1 - x, terrain.height - 1 - y) for x, y in first] == second
    assert len(set(first)) >= 12


def test_baucus_is_the_same_for_both_armies(library):
    map = find_map(library, "armies-of-honour", "baucus")
    at = {(round(x, 2), round(y, 2)): zone for zone, (x, y) in map.layout.items()}
    twin = {zone: at[round(6 - x, 2), round(4 - y, 2)] for (x, y), zone in at.items()}
    assert len(twin) == 13
    assert all({twin[near] for near in map.links[zone]} == set(map.links[twin[zone]]) for zone in twin)
    assert twin[map.starts[0][0]] == map.starts[1][0]


def test_an_armys_picture_is_the_same_whatever_is_hidden(library):
    pikes, spy = (
        {"unit": "infantry", "name": "Pikes", "at": "I1"},
        {"unit": "scout", "name": "Spy", "at": "G2"},
    )
    plain, secret = battle_with(library, pikes), battle_with(library, {**pikes, "options": ["evade"]}, spy)
    assert map_png(plain, 1, 0) == map_png(secret, 1, 0)
    assert map_png(plain, 1, REFEREE) != map_png(secret, 1, REFEREE)


def test_the_picture_is_of_the_turn_that_is_asked_for(library):
    def left_edge(png):
        """Of the first army's colour, along the first row of squares."""
        image, colour = pixels(png), tuple(round(255 * part) for part in ARMY_COLOURS[0])
        return next(x for x in range(image.width) for y in range(88, 150) if image.getpixel((x, y)) == colour)

    battle = battle_with(library, {"unit": "infantry", "name": "Pikes", "at": "I1"})
    battle = battle.give(Order("Spears", {"move": "B1"})).end_turn()
    assert left_edge(map_png(battle, 1, 0)) - left_edge(map_png(battle, 0, 0)) == 64


def test_the_table_has_no_map():
    with pytest.raises(InputError, match="no map"):
        chart_of(BattleMap())


def test_labels_are_short_and_never_alike():
    names = ("First Spears", "Second Spears", "Spears", "Aldric the Patient", "Riders of the March 2")
    labels = short_names((*names, "W" * 40, "W" * 41, "騎兵隊騎兵隊騎兵隊"))
    assert [labels[name] for name in names] == ["First", "Second", "Spears", "Aldric", "Riders 2"]
    assert len(set(labels.values())) == 8
    assert max(map(len, labels.values())) <= 8


@pytest.mark.parametrize("count", [1, 2, 13, 200])
@pytest.mark.parametrize("given", ["none", "some", "heaped"])
def test_no_zone_lies_on_another(count, given):
    chance, zones = random.Random(count), [f"Zone {at}" for at in range(count)]
    links = {zone: set() for zone in zones}
    for one, other in (chance.choices(zones, k=2) for _ in range(count)):
        links[one].add(other)
        links[other].add(one)
    layouts = {"none": {}, "some": {zone: (at, at % 3) for at, zone in enumerate(zones[::3])}}
    layout = layouts.get(given, dict.fromkeys(zones, (1, 1)))
    chart = chart_of(
        BattleMap(links={zone: tuple(sorted(near)) for zone, near in links.items()}, layout=layout)
    )
    gaps = [chart.centre(one) - chart.centre(other) for one, other in combinations(zones, 2)]
    assert all(abs(gap.real) > 224 or abs(gap.imag) > 180 for gap in gaps)
    assert [chart.place_at(chart.centre(zone)) for zone in zones] == zones
    assert chart.land(dark=False)


def test_a_crowd_stays_within_its_zone():
    chart = chart_of(BattleMap(links={"Keep": ("Ford",), "Ford": ("Keep",)}))
    stands = chart.stands([MapToken(f"Unit {at}", at % 2, "Keep", "star") for at in range(60)]).values()
    assert {chart.place_at(stand.centre) for stand in stands} == {"Keep"}
    assert len({stand.centre for stand in stands}) == 60


def test_a_label_keeps_the_word_that_tells_units_apart():
    wanted = {
        "1st Royal Foot Guards": "1st",
        "2nd Royal Foot Guards": "2nd",
        "Longbowmen of the East": "East",
        "Longbowmen of the West": "West",
        "A Company": "A",
        "B Company": "B",
        "Golem 1 of the Circle": "Golem 1",
    }
    assert short_names(tuple(wanted)) == wanted
