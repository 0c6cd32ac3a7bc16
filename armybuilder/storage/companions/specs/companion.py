"""The companion format, key by key. docs/companions.md is its manual."""

from typing import Annotated

from pydantic import BeforeValidator

from armybuilder.storage.yaml.spec import NO_KEYS, Id, Spec, Text, Whole, Words, pairs

from .card import CardLayoutSpec
from .leaders import LeadersSpec
from .reading import ReadingSpec


class SurchargeSpec(Spec):
    """What the game adds for the units of one kind of force, where its data does not."""

    step: Whole
    within: Text = "*"


class CompanionSpec(Spec):
    """A companion. Its files are read as one, so any section may stand in any of them."""

    format: Whole = 1
    system: Words[Text] = []
    extends: Id | None = None
    configuration: Words[Text] = ["Configuration"]
    battle_sizes: Annotated[dict[str, Whole], BeforeValidator(lambda data: dict(pairs(data)))] = NO_KEYS
    usual_limit: Whole | None = None
    shown_costs: Words[Text] = []
    squad_size: Words[Text] = []
    promotions: Words[Text] = []
    force_leaders: Words[Text] = []
    omit: Words[Text] = []
    surcharges: dict[str, SurchargeSpec] = NO_KEYS
    leaders: LeadersSpec = LeadersSpec.model_construct()
    card: CardLayoutSpec = CardLayoutSpec.model_construct()
    reading: ReadingSpec | None = None
