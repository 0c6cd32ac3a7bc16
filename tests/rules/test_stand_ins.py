"""A unit that stands in for another does so only for the leaders and the unit that its text names."""

import pytest

from armybuilder import Library, evaluate
from armybuilder.rules import Army, edits
from tests.rules.warband import saga


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("Huscarls", True),
        (
            "If a ^^**Mounted**^^ unit from your army can be attached to a HUSCARLS unit, it can join this.",
            False,
        ),
        (
            "If a **Jarl** model from your army can be attached to a **Huscarls** unit, it can join this.",
            True,
        ),
        (
            "If a Seer or Jarl with the Leader ability\xa0can be attached to Riders or Huscarls, so be it.",
            True,
        ),
        ("If a model from your army with the Leader ability can be attached to Huscarls, so be it.", True),
        ("If a Seer model from your army can be attached to Huscarls, it can join this.", False),
        ("If a model with the Support ability can be attached to Huscarls, so be it.", False),
        ("If a HEROES unit (excluding JARLS) can be attached to Huscarls, so be it.", False),
        ("If a HEROES unit (excluding SEERS) can be attached to Huscarls, so be it.", True),
        ("If a Jarl can be attached to Royal Huscarls, it can join this.", False),
    ],
)
def test_a_stand_ins_sentence_says_for_whom(tmp_path, home, text, allowed):
    saga(tmp_path, home)
    data = tmp_path / "saga" / "0.cat"
    written = data.read_text(encoding="utf-8")
    data.write_text(written.replace("Whoever may lead **Huscarls** may lead this.", text), encoding="utf-8")
    game = Library([tmp_path / "saga"]).game("saga")
    army = edits.add_force(game, Army(game.id), "north", "host")
    roster = evaluate(
        game, edits.add(army, *(edits.new_unit(game, army, id) for id in ("Jarl", "Oathsworn")))
    )
    jarl, oathsworn = roster.units
    assert (oathsworn in roster.may_lead(jarl)) is allowed
