"""The settings that each side of a duel may have for itself, such as having charged or being in cover."""

from collections.abc import Mapping
from dataclasses import replace

from armybuilder.combat.model.fighter import Fighter, Values
from armybuilder.rules import Game, Setting, Value


def own_settings(game: Game) -> dict[str, Setting]:
    """There are none in a YAML game, which has conditions for this."""
    reading = game.companion.reading
    if not (reading and game.duel):
        return {}
    own = {*reading.of_attacker.values(), *reading.of_target.values()}
    return {id: setting for id, setting in game.duel.settings.items() if id in own}


def with_own_settings(game: Game, fighter: Fighter, values: Mapping[str, Value]) -> Fighter:
    """`values` are of some of the game's `own_settings`. For this side, they replace the duel's."""
    reading = game.companion.reading
    if not reading:
        return fighter

    def read_as(side: Mapping[str, str]) -> Values:
        return tuple((id, values[own]) for id, own in side.items() if own in values)

    return replace(fighter, attacking=read_as(reading.of_attacker), attacked=read_as(reading.of_target))
