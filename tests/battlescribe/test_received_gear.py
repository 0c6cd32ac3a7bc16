"""Which model of a text list gets what, and what the layouts say of champions and surcharges."""

from collections import Counter
from itertools import permutations

import pytest

from armybuilder.library import Library
from armybuilder.output.formats import export_text
from armybuilder.rules import evaluate
from armybuilder.rules.engine.tree import Tree

from . import skirmish
from .marches import condition, modifier
from .sample import entry, limit
from .skirmish import UNITS, gear, model, one_of, slot

HEADER = "+ FACTION KEYWORD: Fen Folk\n+ DETACHMENT: Mist and Mire\n"
COMPANION = "system: fen\npromotions: [Champion]\nsurcharges:\n  Regiment: {step: 5}\n"


@pytest.fixture
def read(tmp_path, home):
    companion = home / "companions/fen/companion.yaml"
    companion.parent.mkdir(parents=True)
    companion.write_text(COMPANION)

    def read(text, *units):
        return Library([skirmish.install(tmp_path / "fen", [*UNITS, *units])]).open_text(text)

    return read


def squad(name, *models):
    return entry("squad", name, 10, "unit", categoryLinks=slot("line"), selectionEntries=list(models))


def armed(name, most, *arms, least=0, **more):
    """A kind of model that must have these."""
    fixed = [gear(f"{name}-{arm}", arm, least=n, most=n) for arm, n in Counter(arms).items()]
    return model(name, name, 0, least, most, selectionEntries=fixed, **more)


def loadouts(opened):
    """How many of the squad's models have each set of gear."""
    (unit,) = (unit for unit in Tree(opened.game, opened.army).units if unit.entry.id == "squad")
    found = Counter()
    for each in unit.children:
        names = sorted(item.entry.name for item in each.children for _ in range(item.count))
        found[", ".join(names)] += each.count
    return found


def complaints(opened):
    return [each.message for each in (*opened.notices, *evaluate(opened.game, opened.army).problems)]


def once(id):
    return [
        limit(f"{id}-each", "max", 1),
        limit(f"{id}-all", "max", 1, scope="squad", includeChildSelections=True),
    ]


def wardens(rule):
    """A champion and a horn by default. The `rule` is about the maul."""
    champion = entry("champion", "Champion", defaultAmount=1, constraints=once("champion"))
    command = {"id": "command", "name": "Command", "selectionEntries": [champion]}
    maul = entry("maul", "Maul", constraints=once("maul"), modifiers=[rule])
    horn = entry("horn", "Horn", defaultAmount=1, constraints=once("horn"))
    arms = [maul, horn, gear("club", "Club", least=1)]
    return squad(
        "Wardens", model("warden", "Warden", 0, 3, 3, selectionEntries=arms, selectionEntryGroups=[command])
    )


@pytest.mark.parametrize("count", ["1", "1x"])
def test_a_special_weapon_leaves_the_champion_to_another_model(read, count):
    rule = modifier("set", "maul-each", 0, condition("atLeast", 1, "champion", "parent"))
    opened = read(f"{HEADER}Wardens (10)\n• {count} Maul", wardens(rule))
    assert loadouts(opened) == {"Champion, Club": 1, "Club": 1, "Club, Maul": 1}
    assert complaints(opened) == []


def test_a_weapon_that_only_a_champion_may_have_goes_to_him(read):
    rule = modifier("set", "maul-each", 0, condition("lessThan", 1, "champion", "parent"))
    opened = read(f"{HEADER}Wardens (10)\n• 1x Maul", wardens(rule))
    assert loadouts(opened) == {"Champion, Club, Maul": 1, "Club": 2}
    assert complaints(opened) == []


NOVICES = squad(
    "Novices",
    armed("Novice Elder", 1, "Knife", least=1),
    armed("Fen Novice (Bow)", 4, "Bow", "Knife"),
    armed("Novice with Torch", 2, "Torch", "Knife"),
    armed("Novice with two bows", 1, "Bow", "Bow", "Club"),
    armed("Mule", 1, "Cart"),
)


@pytest.mark.parametrize(
    "lines",
    [
        "1 with Bow, Knife\n2 with Torch, Knife\n1 with 2x Bow, Club",
        "◦ 3x Bow\n◦ 3x Knife\n◦ 2x Torch\n◦ 1x Club",
    ],
)
def test_special_models_are_found_among_the_rank_and_file(read, lines):
    opened = read(f"{HEADER}Novices (10 pts)\n• 1x Novice Elder: Knife\n• 4x Fen Novice\n{lines}", NOVICES)
    assert loadouts(opened) == {"Knife": 1, "Bow, Knife": 1, "Knife, Torch": 2, "Bow, Bow, Club": 1}
    assert complaints(opened) == []


def test_a_model_is_not_read_as_an_unrelated_kind(read):
    opened = read(f"{HEADER}Novices (10 pts)\n• 1x Novice Elder\n• 2x Fen Novice\n2 with Cart", NOVICES)
    assert "Line 6: “Cart” was not understood." in complaints(opened)


def gunners():
    def gunner(name, *arms):
        return armed(
            name, 1, selectionEntryGroups=[one_of(f"{name}-", "Arms", *(gear(name + a, a) for a in arms))]
        )

    kinds = gunner("Gunner w/ any", "Sling", "Ballista"), gunner("Gunner w/ light", "Sling", "Dart")
    return squad("Gunners", armed("Gunner", 3, "Bow"), *kinds)


@pytest.mark.parametrize("arms", list(permutations(["Bow", "Sling", "Ballista"])))
def test_the_order_of_lines_does_not_matter(read, arms):
    lines = "".join(f"1 with {arm}\n" for arm in arms)
    opened = read(f"{HEADER}3x Gunners (10 pts)\n• 3x Gunner\n{lines}", gunners())
    assert loadouts(opened) == Counter(arms)
    assert complaints(opened) == []


def test_gear_that_no_placing_allows_is_still_an_error(read):
    opened = read(f"{HEADER}2x Gunners (10 pts)\n• 2x Gunner\n2 with Ballista", gunners())
    assert loadouts(opened) == {"Ballista": 2}
    assert not evaluate(opened.game, opened.army).legal


@pytest.mark.parametrize("layout", ["wtc", "app"])
def test_a_champion_that_repeats_its_weapon_is_sent_with_one(read, layout):
    champion = gear("champion", "Champion", selectionEntries=[gear("again", "Chain", least=1)])
    ghosts = squad(
        "Ghosts",
        model("ghost", "Ghost", 0, 2, 2, selectionEntries=[gear("chain", "Chain", least=1), champion]),
    )
    opened = read(f"{HEADER}Ghosts (10)\n• Champion", ghosts)
    text = export_text(evaluate(opened.game, opened.army), layout)
    assert {"wtc": "1 with Chain, Champion", "app": "2x Chain"}[layout] in text
    assert loadouts(read(text, ghosts)) == {"Chain, Champion": 1, "Chain": 1}


@pytest.mark.parametrize(
    ("layout", "lines"),
    [
        ("app", ["Few 45/40 pts", "Auxiliaries: 3 (+15 Points)"]),
        ("wtc", ["+ TOTAL ARMY POINTS: 45pts", "+ AUXILIARIES: 3 (+15 Points)"]),
    ],
)
def test_a_text_for_an_organiser_states_the_surcharge(read, layout, lines):
    scouts = squad("Scouts")
    opened = read("Few 45/40 pts\nFen Folk\nMuster\nRegiment 1\n" + "Scouts (10)\n" * 3, scouts)
    text = export_text(evaluate(opened.game, opened.army), layout)
    assert set(lines) <= set(text.splitlines())
    assert read(text, scouts).notices == []


def test_a_unit_is_known_by_the_name_that_a_rule_gives_it(read):
    renamed = [modifier("set", "name", "Riders (2 Models)")]
    few = entry("few", "Riders", 10, "model", categoryLinks=slot("line"), modifiers=renamed)
    opened = read(f"{HEADER}Riders (2 models) (10)\nRiders (7 models) (10)", squad("Riders"), few)
    assert [unit.entry for unit in opened.army.units[-2:]] == ["few", "squad"]
    assert [notice.message for notice in opened.notices] == [
        "Line 4: “Riders (7 models)” was read as “Riders”."
    ]


@pytest.mark.parametrize("layout", ["wtc", "app"])
def test_a_colon_or_a_count_in_a_name_reads_back(read, layout):
    pair = gear("pair", "2x Darts", least=1, selectionEntries=[gear("dart", "Dart", least=2, most=2)])
    heroes = squad("Heroes", model("hero", "Forged: Hero", 0, 1, 1, selectionEntries=[pair]))
    opened = read(f"{HEADER}Heroes (10)", heroes)
    back = read(export_text(evaluate(opened.game, opened.army), layout), heroes)
    assert loadouts(back) == {"2x Darts": 1}
    assert evaluate(back.game, back.army).problems == []


def paired(name, *arms):
    """An option that is only a name for these."""
    held = [gear(f"{name}-{arm}", arm, least=n, most=n) for arm, n in Counter(arms).items()]
    return gear(name, name, selectionEntries=held)


def fiends():
    pairs = [paired("Cannon and Club", "Cannon", "Club"), paired("Flail and Club", "Flail", "Club")]
    arms = [paired("2 Darts", "Dart", "Dart"), *pairs]
    return squad("Fiends", model("fiend", "Fiend", 0, 2, 2, selectionEntries=arms))


def test_a_weapon_that_only_one_pair_has_stands_for_the_pair(read):
    opened = read(f"{HEADER}Fiends (10)\n• 1x Cannon\n• 1x Flail", fiends())
    assert loadouts(opened) == {"Cannon and Club": 1, "Flail and Club": 1}
    assert complaints(opened) == ["Line 3: Fiends was given Club, by default."]


def test_a_weapon_that_another_kind_of_model_has_too_stands_for_no_pair(read):
    kinds = [
        model(arm, "Fiend", 0, 1, 1, selectionEntries=[paired(f"{arm} and Club", arm, "Club")])
        for arm in ("Cannon", "Flail")
    ]
    opened = read(f"{HEADER}Fiends (10)\n• 2x Fiend\n◦ 1x Flail\n◦ 1x Club", squad("Fiends", *kinds))
    assert loadouts(opened) == {"Flail and Club": 1, "": 1}


def test_a_weapon_that_two_pairs_have_stands_for_neither(read):
    opened = read(f"{HEADER}Fiends (10)\n• 1x Club", fiends())
    assert "Line 4: “Club” was not understood." in complaints(opened)


@pytest.mark.parametrize("layout", ["wtc", "app"])
def test_a_brace_of_weapons_is_sent_once(read, layout):
    opened = read(f"{HEADER}Fiends (10)\n• 2x Fiend\n◦ 4x Dart", fiends())
    text = export_text(evaluate(opened.game, opened.army), layout)
    assert {"wtc": "2 with 2x Dart\n", "app": "◦ 4x Dart\n"}[layout] in text
    assert "Darts" not in text
    assert loadouts(read(text, fiends())) == {"2 Darts": 2}
