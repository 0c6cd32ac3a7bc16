import random

import pytest

from armybuilder.library import Library
from armybuilder.rules import Army, InputError, Selection, evaluate, evaluate_unit
from armybuilder.workshop.draft import Draft
from armybuilder.workshop.pasting.plan import Choices
from armybuilder.workshop.pasting.planning import plan_paste

GAME = """
stats:
  move: {suffix: ″}
  save: {suffix: +}
slots: [troops, elites]
weapons: {rifle: {}, sword: {}, 88-gun: {}}
units:
  guard: {slot: troops, cost: 10, stats: {move: 5, save: 5}, has: [rifle]}
"""


@pytest.fixture
def draft(make_game):
    return Draft(make_game(GAME), "mine")


def pasted(draft, text, section="units", **choices):
    plan = plan_paste(draft, section, text, Choices(**choices))
    draft.apply(plan.revision)
    return plan


def unit(id):
    return evaluate_unit(Library().game("mine"), id).units[0]


def said(plan):
    return "\n".join(map(str, plan.remarks))


@pytest.mark.parametrize(
    "text",
    [
        "Name\tCost\tMove\nOgre\t120\t6\n",
        "My army\t\t\nName\tCost\tMove\nOgre\t120\t6\n",
        "Army\nVersion\t3\n\nName\tCost\tMove\n\nOgre\t120\t6\n\t\t\nTotal\t120\t\n",
        "Name\tCost\tProfile\n\t\tMove\nOgre\t120\t6\n",
        "Name\tCost\t\n\t(pts)\tMove\nOgre\t120\t6\n",
        "\tPrice\tProfile\nName\t\tMove\nOgre\t120\t6\n",
        'Unit;Pts;MOVE\r\nOgre;120 pts;6"\r\n',
        'Army list, third edition\nUnit name,Cost (pts),Move (in)\n"Ogre","120","6"""\n',
        "| Name | Cost | Move |\n|---|--:|---|\n| Ogre | 120 | 6in |\n",
        "Name   Cost   Move\nOgre   120    6″\n",
        "\ufeff\tName\tCost\tMove\tMove\n\tOgre\u00a0\t120.0\t6\t6\n\tName\tCost\tMove\tMove\n",
        "#\tName\tCost\tMove\n1\tOgre\t120\t6\n2\tGuard\t10\t5\n",
        "Name\tCost\tMove\nOgre\t120\t6\nOgre\t120\t6\n\nWeapon\tCost\tNotes\nClub\t5\tBig\n",
    ],
)
def test_a_sheet_reads_the_same_however_it_is_laid_out(draft, text):
    pasted(draft, text)
    game = Library().game("mine")
    assert list(game.units) == ["guard", "ogre"]
    assert list(game.stats) == ["move", "save"]
    assert unit("ogre").costs["points"] == 120
    assert unit("ogre").stats["move"] == 6


def test_planning_writes_nothing(draft):
    plan = plan_paste(draft, "units", "Name\tCost\tLuck\nOgre\t5\t2")
    assert plan.made == {"stats": ["Luck"]}
    assert (draft.folder / "game.yaml").read_text("utf-8") == GAME
    assert list(draft.names("units")) == ["guard"]


@pytest.mark.parametrize(
    ("cost", "weight", "mark", "price"),
    [
        ("1.200", "2,5", "", 1200),
        ("1.200", "2.5", "", 1.2),
        ("1,200", "2,5", "", 1.2),
        ("1,200", "2", "", 1200),
        ("1.200", "2", ",", 1200),
        ("1.125 pts", "2", ".", 1.125),
        ("1 200", "2", "", 1200),
        ("12,5", "2", "", 12.5),
        ("–", "2", "", 0),
        ("Free", "2", "", 0),
    ],
)
def test_a_cost_is_read_as_the_sheet_writes_its_numbers(draft, cost, weight, mark, price):
    pasted(draft, f"Name\tCost\tWeight\nOgre\t{cost}\t{weight}", decimal_mark=mark)
    assert unit("ogre").costs.get("points", 0) == price


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Cost", "1.200"),
        ("Cost", "10/model"),
        ("Cost", "15+"),
        ("Cost", "#REF!"),
        ("Move", "D6"),
        ("Move", "4-6"),
        ("Move", "13/15"),
        ("Move", "2.5"),
        ("Move", "15 cm"),
        ("Weapons", "0x Rifle"),
        ("Options", "Shields (+2 pts per model)"),
    ],
)
def test_a_cell_that_cannot_be_read_leaves_its_row_out_and_is_named(draft, heading, cell):
    plan = pasted(draft, f"Name\t{heading}\tSlot\nOgre\t{cell}\tGiants\nWolf\t-\tTroops")
    assert list(Library().game("mine").units) == ["guard", "wolf"]
    assert "Cell B2" in said(plan)
    assert not plan.made


def test_a_retyped_cell_brings_its_row_back(draft):
    pasted(draft, "Name\tMove\nOgre\tD6", cells={(1, 1): "4"})
    assert unit("ogre").stats["move"] == 4


@pytest.mark.parametrize(
    ("cell", "has"),
    [
        ("4x Carbine, Flamer", {"carbine": "4", "flamer": "1"}),
        ("Sabre x3; 2 × Pistol", {"sabre": "3", "pistol": "2"}),
        ("Tough(8), Lance (x2)", {"tough": "8", "lance": "2"}),
        ("2 Rifles and Sword", {"rifle": "2", "sword": "1"}),
        ("Rifle, Rifle", {"rifle": "2"}),
        ("88 Gun, Hit and Run", {"88-gun": None, "hit-and-run": None}),
        ("Poison (4+), Blast (3, 5)", {"poison-4": None, "blast-3-5": None}),
        ('"Rifle\nAxe"', {"rifle": None, "axe": None}),
        ("None", {}),
    ],
)
def test_counts_in_a_list(draft, cell, has):
    pasted(draft, f"Name\tWeapons\nOgre\t{cell}")
    draft.refresh()
    assert draft.items(("units", "ogre", "has")) == has


@pytest.mark.parametrize("cell", ["Banner (+10 pts)", "Banner +10", "Banner: 10pts", "Banner [10]"])
def test_each_unit_pays_its_own_price_for_an_option(draft, cell):
    pasted(draft, f"Name\tUpgrades\nOgre\t{cell}\nWolf\tBanner (+5 pts)")
    assert unit("ogre").entry.choices["banner"].costs == {"points": 10}
    assert unit("wolf").entry.choices["banner"].costs == {"points": 5}


def test_one_roll_among_the_numbers_of_a_new_stat_is_pointed_out(draft):
    text = "Name\tAttacks\nOgre\t3\nWolf\tD6"
    assert "“D6” among its numbers" in said(plan_paste(draft, "units", text))
    assert pasted(draft, text, meanings={1: "new number"}).ids("new") == ["ogre"]
    assert unit("ogre").stats["attacks"] == 3


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("Name\tType\tNotes\nOgre\tElite\tBig", ["name", "slot", "text"]),
        ("Name\tType\nOgre\tInfantry", ["name", "tags"]),
        ("Name\tType\tRole\nOgre\tElite\tTroops", ["name", "tags", "slot"]),
        ("Name\tWeapon 1\tWeapon 2\tFlies\nOgre\tAxe\tBow\tno", ["name", "weapons", "weapons", "new flag"]),
        ('Name\tCost\t6"\t12"\nOgre\t5\t3\t1', ["name", "cost points", "new number", "new number"]),
        ("Einheit\tKosten\nOger\t5", ["name", "new number"]),
    ],
)
def test_what_columns_are_taken_to_mean(draft, text, meanings):
    assert [column.meaning for column in pasted(draft, text).columns] == meanings


def test_upper_headings_tell_repeated_lower_ones_apart(draft):
    pasted(draft, "Name\tMelee\t\tRanged\t\n\tHit\tPower\tHit\tPower\nOgre\t3+\t5\t4+\t2")
    assert unit("ogre").stats["melee-hit"] == 3
    assert unit("ogre").stats["ranged-power"] == 2


@pytest.mark.parametrize("text", ["Name\tCost\tPts\nOgre\t5\t7", "Name,Cost\nOgre,5,7"])
def test_a_repeated_or_nameless_column_waits_for_the_user(draft, text):
    plan = plan_paste(draft, "units", text)
    assert plan.obstacle.place == "Column C"
    assert not plan.revision
    pasted(draft, text, meanings={1: "left-out", 2: "cost points"})
    assert unit("ogre").costs["points"] == 7


def test_two_rows_of_one_name_are_two_units_and_pasting_again_changes_nothing(draft):
    text = "Name\tCost\tSlot\nGuard\t12\tTroops\nGuard\t25\tElites"
    assert "also called “Guard”" in said(pasted(draft, text))
    assert unit("guard").costs["points"] == 12
    assert unit("guard-2").costs["points"] == 25
    assert not pasted(draft, text).revision


@pytest.mark.parametrize("separator", ["\t", ",", ";"])
@pytest.mark.parametrize("move", ["6", '6"'])
def test_an_open_quote_swallows_no_rows(draft, separator, move):
    text = f'Name|Cost|Move\n"Mad Jack|10|5\nOgre|20|{move}\nWolf|30|8'.replace("|", separator)
    plan = pasted(draft, text)
    assert plan.ids("new") == ["mad-jack", "ogre", "wolf"]
    assert "never closed" in said(plan)


def test_subheadings_give_slots_and_a_row_that_was_left_out_can_be_ticked(draft):
    pasted(draft, "Name\tCost\nELITES\t\nOgre\t20\nTroops\t\nTotal\t5", wanted={4: True})
    assert unit("ogre").slot.id == "elites"
    assert unit("total").slot.id == "troops"


def test_an_unknown_subheading_ends_the_slot_before_it(draft):
    plan = pasted(draft, "Name\tCost\nElites\t\nOgre\t20\nCavalry\t\nRider\t5")
    assert unit("rider").slot is None
    assert "no such slot" in said(plan)


def test_an_empty_cell_keeps_a_value_and_a_dash_takes_it_away(draft):
    plan = pasted(draft, "Name\tCost\tMove\tSave\nGuard\t\t\t-\nOgre\t\t6\t4+")
    assert unit("guard").stats == {"move": 5, "save": 7}
    assert unit("guard").costs["points"] == 10
    assert "Ogre is given no cost" in said(plan)


def test_a_dash_takes_a_unit_out_of_its_slot(draft):
    pasted(draft, "Name\tSlot\nGuard\t-")
    assert unit("guard").slot is None


def test_weapons_take_stats_of_their_own(draft):
    pasted(draft, 'Weapon\tRange\tType\nRifle\t24"\tRapid 2', "weapons")
    assert Library().game("mine").traits["rifle"].stats == {"range": 24, "type": "Rapid 2"}


def test_a_row_that_would_stop_the_game_loading_is_left_out(make_game):
    game = "units: {guard: {options: {kit: {choose: 1, options: {axe: 1}}}}}"
    plan = pasted(Draft(make_game(game), "mine"), "Name\tOptions\nGuard\tAxe\nOgre\tClub")
    assert "offered twice" in said(plan)
    assert list(Library().game("mine").units) == ["guard", "ogre"]


def test_a_paste_into_a_bundled_game_goes_to_its_overlay(home):
    plan = pasted(Draft(Library(), "mass-combat"), "Unit\tPts\nArcher\t111")
    assert [path.parent for path in plan.revision] == [home / "overlays" / "mass-combat"]
    assert Library().game("mass-combat").units["archer"].costs == {"points": 111}


def test_too_many_rows_are_refused(draft):
    with pytest.raises(InputError, match="At most 500 rows"):
        plan_paste(draft, "units", "Name\tCost\n" + "".join(f"U{n}\t1\n" for n in range(501)))


def test_no_jumble_of_cells_stops_the_game_loading(draft):
    headings = [
        "Name",
        "Cost",
        "Move",
        "Type",
        "Weapons",
        "Rules",
        "Options",
        "Tags",
        "Notes",
        "Faction",
        "Max",
    ]
    cells = [
        "",
        "-",
        "3",
        "4+",
        '6"',
        "1.200",
        "D6",
        "Null",
        "remove",
        "Guard",
        "2x Rifle",
        "Move",
        "a: b #c",
    ]
    cells += ["Points", "Troops", "Flag (+5 pts)", '"', "{x}", "yes", "Ünï 兵", "count", "2nd Wave"]
    chance, written = random.Random(1), 0
    for _ in range(40):
        top = ["Name", *chance.sample(headings[1:], 4)]
        rows = [top, *(chance.choices(cells, k=len(top)) for _ in range(4))]
        plan = pasted(draft, "\n".join(map("\t".join, rows)))
        assert set(plan.ids("new", "updated")) <= set(Library().game("mine").units) or plan.obstacle
        written += len(plan.revision)
        draft.apply(plan.revision, backwards=True)
    assert written > 10


def has(draft, id):
    draft.refresh()
    return draft.items(("units", id, "has"))


def test_nested_brackets_do_not_cut_a_weapon_apart(draft):
    plan = pasted(draft, 'Name\tCost\tWeapons\nSquad\t50\t5x Heavy Rifles (24", A1, AP(1)), 5x CCWs (A1)')
    assert plan.made == {"weapons": ['Heavy Rifles (24", A1, AP(1))', "CCWs (A1)"]}
    assert list(has(draft, "squad").values()) == ["5", "5"]
    assert "give it no stats" in said(plan)


def test_a_number_before_a_plural_is_a_count(draft):
    plan = pasted(draft, "Name\tCost\tWeapons\nSquad\t50\t5 Rifles, 2 SMGs, 1 MMG, 75mm gun, 17 Pounder")
    assert plan.made == {"weapons": ["SMGs", "MMG", "75mm gun", "17 Pounder"]}
    assert has(draft, "squad")["rifle"] == "5"
    assert has(draft, "squad")["smgs"] == "2"


def test_a_bare_number_after_a_weapon_is_remarked_on_but_a_rating_is_not(draft):
    plan = pasted(draft, "Name\tCost\tWeapons\tAbilities\nMob\t50\tBow (24)\tTough(3)")
    assert "Cell C2: “Bow (24)” is read as 24 of them" in said(plan)
    assert "Tough" not in said(plan)


@pytest.mark.parametrize("option", ["Shield (+2/model)", "Shield (+2 pts per model)", "Shield +2/man"])
def test_a_price_for_each_model_is_multiplied(draft, option):
    rows = f"Mob\t50\t10\t{option}\nBoss\t50\t3\tShield (+5)\nGang\t50\t4\tShield"
    plan = pasted(draft, f"Name\tCost\tModels\tOptions\n{rows}")
    game = Library().game("mine")
    army = Army("mine", tuple(Selection(id, 1, (Selection("shield"),)) for id in ("mob", "boss", "gang")))
    assert [each.costs["points"] for each in evaluate(game, army).units] == [70, 55, 58]
    assert "has no price" not in said(plan)


@pytest.mark.parametrize("option", ["Extra man (+10/model)", "Extra man (+10 each)"])
def test_a_price_for_each_of_something_uncounted_is_refused(draft, option):
    plan = pasted(draft, f"Name\tCost\tOptions\nTeam\t30\t{option}")
    assert plan.lines[1].fate == "refused"
    assert option in said(plan)


def test_a_merged_name_is_carried_down_once_one_row_is_ticked(draft):
    text = "Unit\tSize\tPts\nWall\tTroop\t65\n\tRegiment\t100\n\tHorde\t165\n\n\tStray\t330"
    offer = plan_paste(draft, "units", text)
    assert offer.ids("new") == ["wall"]
    assert "Tick it to carry names down, and call it “Wall Regiment”" in said(offer)
    assert pasted(draft, text, wanted={2: True}).ids("new") == ["wall", "wall-regiment", "wall-horde"]
    assert unit("wall-horde").costs["points"] == 165


@pytest.mark.parametrize(
    ("heading", "cell", "legal"),
    [
        ("Max", "2", [0, 1, 2]),
        ("Limit", "1-2", [1, 2]),
        ("Max", "0–1", [0, 1]),
        ("Min", "2", [2, 3]),
        ("Unique", "yes", [0, 1]),
        ("Unique", "no", [0, 1, 2, 3]),
        ("Max", "-", [0, 1, 2, 3]),
    ],
)
def test_a_column_of_limits_limits_the_army(draft, heading, cell, legal):
    plan = pasted(draft, f"Name\tCost\t{heading}\nOgre\t5\t{cell}")
    game = Library().game("mine")

    def is_legal(count):
        army = Army("mine", (Selection("guard"), *(Selection("ogre") for _ in range(count))))
        return all(problem.severity != "error" for problem in evaluate(game, army).problems)

    assert list(filter(is_legal, range(4))) == legal
    assert plan.made == {}
    assert "limits how many" in said(plan)


def test_dashes_leave_the_game_without_doubts(make_game):
    draft = Draft(make_game("stats: {armor: {default: 6, suffix: +}, save: {suffix: +}, move: {}}"), "mine")
    pasted(draft, "Name\tCost\tArmor\tSave\tMove\tWard\nOrc\t5\t-\t-\t-\t-\nElf\t5\t4+\t4+\t6\t5+")
    game = Library().game("mine")
    assert not game.doubts
    assert not game.units["orc"].unstated


@pytest.mark.parametrize("cost", ["", "-", "n/a"])
def test_a_row_with_no_cost_is_not_made_free_in_silence(draft, cost):
    assert "Ogre is given no cost" in said(pasted(draft, f"Name\tCost\tMove\nOgre\t{cost}\t6\nImp\t5\t4\n"))
