"""A game's `card` section. docs/printing.md is its manual."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from armybuilder.rules.model.card import EMBLEMS, CardStyle
from armybuilder.storage.yaml.spec import ById, Colour, Flag, Id, Named, Num, Spec, Text, Words, pairs


def _emblem(name: str) -> str:
    if name not in EMBLEMS:
        raise ValueError(f"must be one of {', '.join(EMBLEMS)}, not “{name}”")
    return name


Emblem = Annotated[Id, AfterValidator(_emblem)]


class FigureSpec(Spec):
    shorthand = "value"
    name: Text = ""
    value: Text | None = None
    suffix: Text = ""
    min: Num | None = None
    max: Num | None = None
    when: Text = "1"


class RowSpec(FigureSpec):
    value: Text
    each_weapon: Flag = False


class StripSpec(Spec):
    name: Text = ""
    columns: Annotated[dict[str, Text | None], BeforeValidator(lambda data: dict(pairs(data)))]
    rows: Named[RowSpec]
    when: Text = "1"


class TrackSpec(Spec):
    shorthand = "boxes"
    name: Text = ""
    boxes: Text | None = None
    group: Text = "5"
    labels: Words[Text] = []
    start: Text | None = None
    when: Text = "1"


class CardSpec(Spec):
    colour: Colour = CardStyle.colour
    emblem: Emblem = CardStyle.emblem
    colours: ById[Colour] = {}
    emblems: ById[Emblem] = {}
    stats: Named[FigureSpec] = {}
    weapon_stats: Named[FigureSpec] = {}
    strips: Named[StripSpec] = {}
    tracks: Named[TrackSpec] = {}
