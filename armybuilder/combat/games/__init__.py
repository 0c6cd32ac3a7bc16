"""Dice that are written in Python: the bundled ones, and plug-ins."""

from importlib.metadata import entry_points

from armybuilder.combat.model.dice import Dice
from armybuilder.rules import InputError
from armybuilder.rules.words import did_you_mean

from .armies_of_honour import ArmiesOfHonour
from .dice_pool import DicePool
from .fury_storm import FuryStorm
from .mass_combat.dice import MassCombat
from .raskoll_ranks import RaskollRanks

GROUP = "armybuilder.dice"
BUNDLED: dict[str, type[Dice]] = {
    "armies-of-honour": ArmiesOfHonour,
    "dice-pool": DicePool,
    "fury-storm": FuryStorm,
    "mass-combat": MassCombat,
    "raskoll-ranks": RaskollRanks,
}


def find_dice(id: str) -> type[Dice]:
    if id in BUNDLED:
        return BUNDLED[id]
    offered = entry_points(group=GROUP)
    if id not in offered.names:
        hint = did_you_mean(id, [*BUNDLED, *offered.names]) or " Install the plug-in that has them."
        raise InputError(f"The dice “{id}” are not installed.{hint}")
    try:
        dice = offered[id].load()
    except Exception as error:
        raise InputError(f"The dice plug-in “{id}” failed to load: {error!r}") from error
    if not (isinstance(dice, type) and issubclass(dice, Dice)):
        raise InputError(f"The dice plug-in “{id}” is not a subclass of armybuilder.combat.Dice.")
    return dice
