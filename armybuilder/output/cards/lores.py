"""Sets of rules, such as spells, that a unit's card lists and a card of their own gives in full."""

from collections.abc import Iterator
from typing import NamedTuple

from armybuilder.output.profiles import as_text, match, worded
from armybuilder.output.unit_summary import Rule, plain_rule
from armybuilder.rules import Profile, Unit


class Lore(NamedTuple):
    """A set of rules that one option brings, such as a wizard's spells."""

    name: str
    profiles: tuple[Profile, ...]

    @property
    def rules(self) -> list[Rule]:
        return [plain_rule(profile.name, as_text(profile.values)) for profile in self.profiles]


def lores_of(unit: Unit) -> Iterator[Lore]:
    """One profile of such a kind, as an item may bring, is no set."""
    game, kinds = unit.game, unit.game.companion.card.lores
    for part in unit.anatomy.walk() if kinds else ():
        own = [each for each in part.description if isinstance(each, Profile) and match(each.kind, kinds)]
        if len(own) > 1:
            innate = part is unit.anatomy or part.is_model  # so its name alone would be the unit's
            name = f"{own[0].kind} list: {part.name}" if innate else part.name
            yield Lore(name, tuple(worded(game, profile) for profile in own))
