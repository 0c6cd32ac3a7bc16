"""A game's `turn` section, as it is written. docs/turns.md is its manual."""

from typing import Annotated, Literal

from armybuilder.rules.model.turn import Expiry, Players, Subject, Target
from armybuilder.storage.yaml.spec import ById, Flag, Id, Lower, Named, Several, Spec, TermSpec, Text, Words


class AskSpec(TermSpec):
    when: Text = "1"


class CounterSpec(AskSpec):
    expires: Annotated[Expiry, Lower] | None = None
    units: Flag = False


class NeedSpec(Spec):
    shorthand = "that"
    that: Text
    else_: Text = ""


class TurnStepSpec(Spec):
    shorthand = "say"
    name: Text = ""
    for_: Annotated[Subject, Lower] = "unit"
    when: Text = "1"
    roll: Text | None = None
    roll_off: Text | None = None
    set: ById[Text] = {}
    say: Text = ""
    attack: Flag = False
    together: Text = "0"
    tally: Id = ""
    weapons: Text = "1"
    hits: ById[Text] = {}
    heal: Text | None = None
    hurt: Text | None = None


class OrderTestSpec(Spec):
    name: Text = ""
    roll: Text
    at_least: Text | None = None
    at_most: Text | None = None
    beats: Text | None = None
    needs: Several[NeedSpec] = []
    do: Several[TurnStepSpec] = []
    otherwise: Several[TurnStepSpec] = []


class OrderSpec(Spec):
    name: Text = ""
    text: Text = ""
    shows: Text = ""
    ability: Flag = False
    phase: Words[Id] = []
    when: Text = "1"
    reaction: Flag = False
    must: Text = "0"
    takes: Text = ""
    often: Flag = False
    split: Flag = False
    ends: Flag = False
    repeats: Flag = True
    linked: Text = "0"
    target: Annotated[Target, Lower] | None = None
    range: Text | None = None
    asks: Named[AskSpec] = {}
    needs: Several[NeedSpec] = []
    spend: ById[Text] = {}
    say: Text = ""
    test: Id = ""
    dice: ById[Text] = {}
    do: Several[TurnStepSpec] = []
    otherwise: Several[TurnStepSpec] = []


class PhaseSpec(Spec):
    name: Text = ""
    text: Text = ""
    when: Text = "1"
    by: Annotated[Players, Lower] = "each"
    skip: Flag = True
    rank: Text | None = None
    do: Several[TurnStepSpec] = []


class TurnSpec(Spec):
    """How a battle at the table is played."""

    name: Text = "Turn"
    lead: Annotated[Literal["stays", "alternates"], Lower] = "stays"
    counters: Named[CounterSpec] = {}
    shared: Named[CounterSpec] = {}
    values: ById[Text] = {}
    dice: ById[Text] = {}
    tests: Named[OrderTestSpec] = {}
    phases: Named[PhaseSpec]
    orders: Named[OrderSpec]
    after_loss: Several[TurnStepSpec] = []
