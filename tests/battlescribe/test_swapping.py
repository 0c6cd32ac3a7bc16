"""A model with special gear takes the place of one of the rank and file."""

import pytest

from tests.battlescribe.marches import condition, constraint, modifier


def squad(least, most, **guard):
    def model(id, most):
        return {
            "id": id,
            "name": id.title(),
            "type": "model",
            "constraints": [constraint("max", most, id=f"{id}-max")],
        }

    group = {
        "id": "ranks",
        "name": "Ranks",
        "defaultSelectionEntryId": "pike",
        "constraints": [constraint("min", least, id="least"), constraint("max", most, id="most")],
        "selectionEntries": [model("pike", most), model("axe", most), model("gunner", 2)],
    }
    return {"guard": {"selectionEntryGroups": [group], **guard}}


def test_a_full_squad_keeps_its_size(play):
    played = play(squad(5, 5), "host(guard(pike*5))")
    (ranks,) = (item for item in played.units[0].menu() if item.entry.id == "ranks")
    assert [item.objection for item in ranks.items] == ["", "", ""]
    assert played.choose("gunner", 2).chosen == {"Pike": 3, "Gunner": 2}
    assert played.choose("axe", 3).chosen == {"Axe": 3, "Gunner": 2}
    assert played.choose("gunner", 1).chosen == {"Axe": 4, "Gunner": 1}
    assert played.legal


def test_a_squad_with_room_grows(play):
    played = play(squad(5, 10), "host(guard(pike*5))")
    assert played.choose("gunner", 1).chosen == {"Pike": 5, "Gunner": 1}
    assert played.choose("gunner", 0).chosen == {"Pike": 5}


def test_only_the_rank_and_file_take_a_squad_to_its_next_price(play):
    dearer = modifier("set", "pts", 20, condition("greaterThan", 5, "model", "guard"))
    played = play(squad(5, 10, modifiers=[dearer]), "host(guard(pike*5))")
    assert (played.choose("axe", 1).chosen, played.costs["pts"]) == ({"Pike": 4, "Axe": 1}, 10)
    assert (played.choose("pike", 5).chosen, played.costs["pts"]) == ({"Pike": 5, "Axe": 1}, 20)


def test_a_special_model_never_gives_way(play):
    played = play(squad(5, 5), "host(guard(pike*4 gunner))").choose("pike", 5)
    assert (played.chosen, played.broken) == ({"Pike": 5, "Gunner": 1}, ["ranks/most"])


@pytest.mark.parametrize(
    ("models", "most"), [("pike*4 gunner", 4), ("pike*3 gunner", 5), ("pike*3 axe gunner", 5)]
)
def test_a_stepper_stops_where_a_full_squad_has_no_model_to_give_way(play, models, most):
    (unit,) = play(squad(4, 5), f"host(guard({models}))").units
    (ranks,) = (item for item in unit.menu() if item.entry.id == "ranks")
    assert [item.max for item in ranks.items] == [most, 5, 2]


def test_in_a_full_squad_either_kind_of_rank_and_file_takes_the_others_place(play):
    played = play(squad(5, 10), "host(guard(pike*5 axe*4 gunner))")
    assert played.choose("pike", 6).chosen == {"Pike": 6, "Axe": 3, "Gunner": 1}
    assert played.choose("axe", 9).chosen == {"Axe": 9, "Gunner": 1}
    (ranks,) = (item for item in played.units[0].menu() if item.entry.id == "ranks")
    assert [item.objection for item in ranks.items] == ["", "", ""]
    assert played.choose("pike", 2).chosen == {"Pike": 2, "Axe": 7, "Gunner": 1}
    assert played.legal


def test_equals_swap_where_the_data_names_no_default(play):
    rules = squad(5, 10)
    del rules["guard"]["selectionEntryGroups"][0]["defaultSelectionEntryId"]
    played = play(rules, "host(guard(pike*5 axe*4))")
    assert played.choose("axe", 5).chosen == {"Pike": 5, "Axe": 5}
    assert played.choose("axe", 6).chosen == {"Pike": 4, "Axe": 6}
