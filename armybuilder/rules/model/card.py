"""What a game says about its cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from armybuilder.rules.words import Number, Value

from . import measures
from .measures import Amount

EMBLEMS = (
    "banner", "bolt", "bow", "castle", "circuit", "cog", "comet", "crosshair", "crown", "crystal",
    "dice", "eye", "flame", "fleur-de-lis", "hammer", "helm", "horseshoe", "leaf", "moon", "rune",
    "shield", "skull", "spears", "star", "sun", "swords", "tank", "wings", "wolf",
)  # fmt: skip

COLUMN = "column"  # in a strip's formulas, the value of the column being filled in
VALUE = "{}"  # in the wording of a figure, where its value stands

Template = Sequence[Amount]  # words and formulas, to be printed one after another


@dataclass(frozen=True)
class CardFigure:
    """A labelled value: one of the unit's stats, or something worked out from them."""

    id: str
    name: Template
    value: Amount | None = None  # None: the stat of this id
    suffix: str = ""  # after a number
    when: Amount = 1
    min: Number | None = None  # anything lower shows as this
    max: Number | None = None  # anything higher shows as a dash, like a roll that no die can make
    each_weapon: bool = False  # a strip's row that repeats for each weapon


@dataclass(frozen=True)
class Strip:
    """A small table that does a game's arithmetic."""

    name: Template
    columns: Mapping[str, Value]  # each heading, and what COLUMN stands for under it
    rows: Sequence[CardFigure]
    when: Amount = 1


@dataclass(frozen=True)
class CardTrack:
    """Somewhere to keep count in pencil: boxes, labelled boxes or, with neither, cells to write in."""

    name: str
    boxes: Amount | None = None
    group: Amount = 5  # boxes between gaps
    labels: Sequence[str] = ()
    start: Amount = ""  # printed in the first cell
    when: Amount = 1


@dataclass(frozen=True)
class CardStyle:
    colour: str = "#2f4660"
    emblem: str = "swords"
    colours: Mapping[str, str] = field(default_factory=dict)  # by unit, slot or tag; the first match wins
    emblems: Mapping[str, str] = field(default_factory=dict)  # likewise
    stats: Sequence[CardFigure] = ()  # none: all of the unit's
    weapon_stats: Sequence[CardFigure] = ()  # likewise
    strips: Sequence[Strip] = ()
    tracks: Sequence[CardTrack] = ()


@dataclass(frozen=True)
class CardLayout:
    """Where the profiles of a community's game go on a card. In a name, * stands for any text."""

    models: Sequence[str] = ()  # the kinds of profile that are a model's stats
    wounds: Sequence[str] = ()  # their columns that are ticked off in play
    figures: Mapping[str, Sequence[str]] = field(default_factory=dict)  # more stats, and how each is worded
    tables: Sequence[str] = ()  # the other kinds that are tables, in order; none: judged by their values
    tags: Sequence[str] = ()  # the columns of those that follow a row's name
    facts: Sequence[str] = ()  # the kinds, or the columns of stats, whose values are told in one line
    first: Sequence[str] = ()  # the rules, or kinds of them, to print before the others
    core: Sequence[str] = ()  # likewise, those to give on the army's cards
    summaries: Sequence[str] = ()  # the columns or opening paragraphs that sum a core rule up
    lores: Sequence[str] = ()  # the kinds of which an option brings a set, to print on a card of its own
    gathered: Mapping[str, Sequence[str]] = field(default_factory=dict)  # sentences to quote side by side
    category_facts: Mapping[str, Sequence[str]] = field(default_factory=dict)  # facts that categories give
    multiples: Mapping[str, int] = field(default_factory=dict)  # first words that say how many an option is
    army: Sequence[str] = ()  # the entries whose rules every army has that could list them
    internal: Sequence[str] = ()  # the categories that only serve to build a list


def work_out(amount: Amount, values: Mapping[str, Value]) -> Value:
    """A card's formula, given what its names stand for. Raises ArithmeticError.

    Cards read a finished unit, not the army's tree, so a fault in one can never make a list illegal.
    """
    return measures.work_out(amount, lambda query: values.get(query.field.key, 0))
