"""A companion's `card`. docs/printing.md is its manual."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from armybuilder.rules.model.card import VALUE, CardLayout
from armybuilder.storage.yaml.spec import NO_ITEMS, NO_KEYS, Spec, Text, Words, pairs


def _with_value(pattern: str) -> str:
    if pattern.count(VALUE) != 1:
        raise ValueError(f"must have one {VALUE} where the value stands, as in “Ward ({VALUE})”")
    return pattern


Wording = Annotated[Text, AfterValidator(_with_value)]


class CardLayoutSpec(Spec):
    models: Words[Text] = NO_ITEMS
    wounds: Words[Text] = NO_ITEMS
    figures: Annotated[dict[str, Words[Wording]], BeforeValidator(lambda data: dict(pairs(data)))] = NO_KEYS
    tables: Words[Text] = NO_ITEMS
    tags: Words[Text] = NO_ITEMS
    facts: Words[Text] = NO_ITEMS
    first: Words[Text] = NO_ITEMS
    core: Words[Text] = NO_ITEMS
    summaries: Words[Text] = NO_ITEMS
    army: Words[Text] = NO_ITEMS
    internal: Words[Text] = NO_ITEMS

    def build(self) -> CardLayout:
        """This section of the model."""
        return CardLayout(**vars(self))
