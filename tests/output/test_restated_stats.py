"""A card does not repeat a stat that an option has set."""

import pytest

from armybuilder.output.cards.bonuses import without_settings
from armybuilder.output.cards.content import content_of
from armybuilder.rules import evaluate


@pytest.mark.parametrize(
    ("reminder", "left"),
    [
        ('Speed 9".', ""),
        ('Speed 3". Its crew haul it.', "Its crew haul it."),
        ('Speed 9" on roads.', 'Speed 9" on roads.'),
        ('Range 9".', 'Range 9".'),
    ],
)
def test_only_a_sentence_that_gives_the_value_goes(reminder, left):
    assert without_settings(reminder, {"speed"}) == left


def test_dice_pool_cards_give_speed_once(library):
    opened = library.open(library.examples("dice-pool")[0])
    roster = evaluate(opened.game, opened.army)
    rules = [rule for unit in roster.units for rule in content_of(roster, unit, []).body.rules]
    assert rules
    assert [rule.reminder for rule in rules if "Speed" in rule.reminder] == []
