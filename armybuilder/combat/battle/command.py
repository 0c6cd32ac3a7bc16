"""What a commander lends to every unit of his army, for as long as he lives."""

from collections.abc import Collection
from dataclasses import replace

from armybuilder.combat.model.fighter import Fighter
from armybuilder.rules import Roster
from armybuilder.rules.model.duel import BattleRules
from armybuilder.rules.words import show


def commanded(
    fighter: Fighter, roster: Roster, rules: BattleRules, supposed: Collection[str] = ()
) -> Fighter:
    """With the commander's stats in place of its own, which it keeps for when he has fallen.

    A stat that is `supposed` stands as it was given.
    """
    commander = next((unit for unit in roster.units if rules.commander in unit.tags), None)
    if commander is None or any(fighter[condition] for _, condition in rules.after_losing):
        return fighter
    lent = {id: commander.stats[id] for id in rules.lends if id not in supposed}
    own = {f"own-{id}": fighter[id] for id in rules.lends}
    said = (
        f"{commander.game.stats[id].name} {show(value)}, from {commander.name}"
        for id, value in lent.items()
        if value != fighter[id]
    )
    return replace(fighter.with_values({**lent, **own, "commanded": 1}), modelled=(*fighter.modelled, *said))


def on_its_own(fighter: Fighter, rules: BattleRules) -> Fighter:
    if not fighter["commanded"]:
        return fighter
    return fighter.with_values({id: fighter[f"own-{id}"] for id in rules.lends})
