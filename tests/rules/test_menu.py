from tests.homebrew import roster_of


def menu(roster, at=0):
    def flat(items):
        for item in items:
            yield item
            yield from flat(item.items)

    return {item.entry.id: item for item in flat(roster.units[at].menu())}


def test_the_control_fits_the_rule(wars):
    items = menu(roster_of(wars, "captain"))
    assert {id: items[id].control for id in ("mounted", "prayer", "temper", "calm")} == {
        "mounted": "tick", "prayer": "stepper", "temper": "group", "calm": "radio",
    }  # fmt: skip
    assert items["crown"].costs == {"points": 20, "relics": 1}
    assert "snowshoes" not in items
    assert "snowshoes" in menu(roster_of(wars, "captain", settings={"season": "winter"}))


def test_a_stepper_is_bounded_by_its_group(wars):
    items = menu(roster_of(wars, ("spearmen", {"models": 11})))
    assert (items["models"].min, items["models"].max, items["pike"].max) == (5, 15, 2)


def test_an_options_own_options_show_once_it_is_chosen(wars):
    assert "trumpet" not in menu(roster_of(wars, "captain"))
    items = menu(roster_of(wars, ("captain", ["squire"])))
    assert items["trumpet"].parent == items["squire"].selection


def test_a_forbidden_option_says_why_from_either_side_of_the_rule(wars):
    clash = "Spearmen cannot have both Shield Wall and Mounted."
    mounted = menu(roster_of(wars, ("spearmen", ["mounted"])))
    assert mounted["shield-wall"].objection == mounted["drillmaster"].objection == clash
    assert mounted["whetstone"].objection == mounted["mounted"].objection == ""
    drilled = menu(roster_of(wars, ("spearmen", ["drillmaster"])))
    assert drilled["mounted"].objection == clash
    assert drilled["shield-wall"].objection == "Spearmen already has Shield Wall."


def test_a_unique_option_says_who_has_it(wars):
    roster = roster_of(wars, "spearmen", ("captain", ["crown"]))
    assert menu(roster)["crown"].objection == "Crown: at most 1 in an army (Captain)."
    assert menu(roster, 1)["crown"].objection == menu(roster, 1)["fierce"].objection == ""


def test_an_unknown_option_is_listed_so_that_it_can_be_removed(wars):
    item = menu(roster_of(wars, ("captain", ["jetpack"])))["jetpack"]
    assert (item.control, item.count, item.objection) == ("tick", 1, "Captain cannot take this.")
