"""A companion's `card`. docs/printing.md is its manual."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from armybuilder.rules.model.card import VALUE, CardLayout
from armybuilder.storage.yaml.spec import NO_ITEMS, NO_KEYS, Spec, Text, Whole, Words, pairs


def _with_value(pattern: str) -> str:
    if pattern.count(VALUE) != 1:
        raise ValueError(f"must have one {VALUE} where the value stands, as in “Ward ({VALUE})”")
    return pattern


def _some(number: int) -> int:
    if not number:
        raise ValueError("must be 1 or more")
    return number


Wording = Annotated[Text, AfterValidator(_with_value)]
_KEYED = BeforeValidator(lambda data: dict(pairs(data)))


class CardLayoutSpec(Spec):
    models: Words[Text] = NO_ITEMS
    wounds: Words[Text] = NO_ITEMS
    figures: Annotated[dict[str, Words[Wording]], _KEYED] = NO_KEYS
    tables: Words[Text] = NO_ITEMS
    tags: Words[Text] = NO_ITEMS
    facts: Words[Text] = NO_ITEMS
    first: Words[Text] = NO_ITEMS
    core: Words[Text] = NO_ITEMS
    summaries: Words[Text] = NO_ITEMS
    lores: Words[Text] = NO_ITEMS
    gathered: Annotated[dict[str, Words[Text]], _KEYED] = NO_KEYS
    category_facts: Annotated[dict[str, Words[Text]], _KEYED] = NO_KEYS
    multiples: Annotated[dict[str, Annotated[Whole, AfterValidator(_some)]], _KEYED] = NO_KEYS
    army: Words[Text] = NO_ITEMS
    internal: Words[Text] = NO_ITEMS

    def build(self) -> CardLayout:
        """This section of the model."""
        return CardLayout(**vars(self))
