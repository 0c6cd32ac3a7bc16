"""A commander lends his Will to his whole army."""

import json
from dataclasses import replace

import numpy as np
import pytest

from armybuilder.combat import Matchmaker, Pick
from armybuilder.combat.battle.batch import BatchArmy

PIKES = {"unit": "french-pikemen"}


@pytest.fixture
def ranks(library):
    return Matchmaker(library.game("raskoll-ranks"))


def army(library, *units):
    return library.open_text(json.dumps({"game": "raskoll-ranks", "faction": "french", "units": units})).army


def test_pikemen_in_a_list_have_their_commanders_will(library, ranks):
    led = army(library, {"unit": "sir-kaelen"}, PIKES)
    pikes = Pick(led.units[1], led)
    assert ranks.fighter(pikes)["will"] == 3
    assert ranks.fighter(pikes).modelled == ("Will 3, from Sir Kaelen",)
    assert ranks.fighter(Pick("french-pikemen"))["will"] == 1
    assert ranks.fighter(replace(pikes, conditions={"hero-lost": 1}))["will"] == 1
    assert ranks.fighter(replace(pikes, what_if={"will": 5}))["will"] == 5


def test_in_the_estimate_they_have_it_only_while_he_lives(library, ranks):
    led = army(library, {"unit": "sir-kaelen"}, PIKES)
    versus = ranks.versus(led, led)
    batch = BatchArmy(versus.setup, versus.rules, versus.fighters[0], 2)
    pikes = batch.ranking.index(1)
    alive = np.ones((2, 2), bool)
    alive[1 - pikes, 1] = False
    assert [batch.kinds[batch.kind[pikes, situation]]["will"] for situation in batch.losses(alive)] == [3, 1]
