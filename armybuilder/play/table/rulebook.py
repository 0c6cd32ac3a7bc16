"""One battle's rules at the table: its game's turn and dice, and the counters that they call for."""

from collections.abc import Mapping
from functools import cached_property

from armybuilder.combat import Matchmaker, Track
from armybuilder.combat.duel.duel import DiceSetup
from armybuilder.play.model.board import Piece
from armybuilder.play.model.ground import Battlefield
from armybuilder.rules import Game, InputError, Setting, Value
from armybuilder.rules.model.duel import ADVANCE, DuelRules
from armybuilder.rules.model.terms import Term
from armybuilder.rules.model.turn import FAULTY_TURN, LEAD, CounterRule, TurnRules
from armybuilder.rules.words import did_you_mean, slug

from .plain import plain_turn

SEATS = ("first", "second")  # the values of the lead, by army


class Rulebook:
    """Raises InputError if the game has no dice, or a fault in its turn."""

    def __init__(self, battlefield: Battlefield, game: Game) -> None:
        self.battlefield, self.game = battlefield, game
        self.matchmaker = Matchmaker(game)
        self.duel: DuelRules = self.matchmaker.rules
        for doubt in game.doubts:
            if doubt.trail == FAULTY_TURN:
                raise InputError(doubt.cause, doubt.file, doubt.line)
        self.turn: TurnRules = game.turn or plain_turn(self.duel)
        self.counters_by_unit: dict[str, dict[str, Setting]] = {}  # as each is first asked for
        self._tracks: dict[str, Mapping[str, Track]] = {}

    @cached_property
    def setup(self) -> DiceSetup:
        """A setting that the game has lost since the battle began is passed over."""
        settings = self.matchmaker.settings.keys() - self.turn.shared.keys()
        return self.matchmaker.setup({id: v for id, v in self.battlefield.settings.items() if id in settings})

    @cached_property
    def settings(self) -> Mapping[str, Value]:
        own = {id: value for id, value in self.battlefield.settings.items() if id in self.turn.shared}
        return dict(self.setup.settings) | own

    @cached_property
    def shared(self) -> Mapping[str, CounterRule]:
        armies = dict(zip(SEATS, self.battlefield.armies, strict=True))
        lead = Setting(LEAD, "Goes first", "choice", SEATS[0], choices=armies)
        takes_turns = any(phase.by in ("each", "lead", "alternating") for phase in self.turn.phases)
        return {**({LEAD: CounterRule(lead)} if takes_turns else {}), **self.turn.shared}

    @cached_property
    def counters(self) -> Mapping[str, CounterRule]:
        """Those that any unit may have. A condition of the duel is one, unless the turn works it out."""
        orders = self.turn.orders.values()
        supplied = {ADVANCE, *self.turn.dice, *(id for order in orders for id in (*order.dice, *order.asks))}
        conditions = {
            id: CounterRule(term) for id, term in self.duel.conditions.items() if id not in supplied
        }
        return {**conditions, **self.turn.counters}

    def holds_units(self, id: str) -> bool:
        return id in self.turn.counters and self.turn.counters[id].units

    def term(self, id: str) -> Term | None:
        """What says how a name's value is written."""
        asks = (order.asks[id] for order in self.turn.orders.values() if id in order.asks)
        rule = self.shared.get(id) or self.counters.get(id) or next(asks, None)
        return rule.term if rule else self.matchmaker.settings.get(id) or self.game.stats.get(id)

    def tracks(self, piece: Piece) -> Mapping[str, Track]:
        """What the dice themselves keep count of for it."""
        if piece.name not in self._tracks:
            fighter = piece.profile.fighter
            tracks = self.setup.dice((fighter, fighter)).counters(fighter)
            self._tracks[piece.name] = {id: track for id, track in tracks.items() if track.most > 0}
        return self._tracks[piece.name]

    def own_counters(self, piece: Piece) -> dict[str, Setting]:
        """Its limited uses, and the dice's tracks."""
        uses = {
            id: Setting(id, trait.name, min=0, max=int(piece[id]))
            for id, trait in self.game.traits.items()
            if trait.limited and piece[id]
        }
        return uses | {id: _counter_for(id, track) for id, track in self.tracks(piece).items()}

    def check_dice(self) -> None:
        """Raises InputError if the turn tells the dice something that they do not read."""
        reads = {*self.setup.reads, *self.settings}
        steps = (step for order in self.turn.orders.values() for step in (*order.steps, *order.otherwise))
        told = (self.turn.dice, *(o.dice for o in self.turn.orders.values()), *(step.hits for step in steps))
        for id in (id for values in told for id in values if id not in reads):
            raise InputError(
                f"The turn gives the dice “{id}”, which they do not read.{did_you_mean(id, reads)}"
            )


def _counter_for(id: str, track: Track) -> Setting:
    if track.labels == ("no", "yes"):
        return Setting(id, track.name, "flag")
    if track.labels:
        choices = {slug(label): label.capitalize() for label in track.labels}
        return Setting(id, track.name, "choice", slug(track.labels[track.start]), choices=choices)
    return Setting(id, track.name, min=0, max=track.most)
