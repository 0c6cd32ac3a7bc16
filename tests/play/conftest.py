import json

import pytest

from armybuilder.battle_files import BattleFile


@pytest.fixture
def fought(library):
    """The battle of two armies, each given as its units, after some turns."""

    def fought(game, map, first, second, *turns, **more):
        armies = [army if isinstance(army, dict) else {"units": army} for army in (first, second)]
        data = {"game": game, "map": map, "armies": armies, "turns": list(turns), **more}
        opened = BattleFile.open_text(library, json.dumps(data))
        assert opened.notices == []
        if opened.problem:
            raise opened.problem
        return opened.battle

    return fought


@pytest.fixture
def table(fought):
    """The last list of orders is that of a turn that is not over."""

    def table(game, first, second, *turns, **more):
        return fought(game, None, first, second, *turns[:-1], **{"this-turn": turns[-1]}, **more)

    return table
