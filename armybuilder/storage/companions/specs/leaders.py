"""A companion's `leaders`."""

from typing import Annotated

from pydantic import BeforeValidator

from armybuilder.rules.model.companion import Leading
from armybuilder.storage.yaml.spec import NO_ITEMS, NO_KEYS, Spec, Text, Words, pairs

Kinds = Annotated[dict[str, Words[Text]], BeforeValidator(lambda data: dict(pairs(data)))]


class LeadersSpec(Spec):
    abilities: Words[Text] = NO_ITEMS
    stand_ins: Words[Text] = NO_ITEMS
    may_lead: Kinds = NO_KEYS
    might_lead: Kinds = NO_KEYS

    def build(self) -> Leading:
        """This section of the model."""
        return Leading(
            abilities=self.abilities,
            stand_ins=self.stand_ins,
            may_lead=self.may_lead,
            might_lead=self.might_lead,
        )
