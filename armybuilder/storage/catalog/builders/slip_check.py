"""What the checks for slips in the dice share."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

from armybuilder.rules import Game
from armybuilder.rules.formulas.operators import FUNCTIONS, SIGNS, add, capped, multiply, named, subtract
from armybuilder.rules.model.duel import Name, Script
from armybuilder.rules.model.measures import Amount, Formula, Query, either
from armybuilder.rules.words import slug
from armybuilder.storage.catalog.specs.duel import DuelSpec
from armybuilder.storage.catalog.specs.game import GameSpec
from armybuilder.storage.yaml.source import Trail

from .dice_formulas import DiceFormulas
from .vocabulary import TypedStat, Vocabulary

# What rulebooks call the stat that a unit saves on, and the damage that a model can take.
SAVING_STATS = {"armor", "armour", "save", "ward"}
WOUNDS = {"wounds", "health", "hp", "hit-points"}


@dataclass(frozen=True)
class SlipCheck:
    """`game` has its units and stats, but perhaps not yet its duel."""

    whole: GameSpec
    game: Game
    script: Script
    formulas: DiceFormulas
    words: Vocabulary

    @property
    def spec(self) -> DuelSpec:
        return self.formulas.spec

    def doubt(self, cause: str, trail: Trail) -> None:
        self.formulas.report.doubt(cause, trail)

    def typed(self) -> Iterator[TypedStat]:
        """Every value that the catalog gives a stat."""
        yield from self.words.typed
        for section, stats in (("stats", self.whole.stats), ("weapon-stats", self.whole.weapon_stats)):
            for id, stat in stats.items():
                if stat.default:
                    yield TypedStat(id, stat.default, (section, id, "default"))
        for id, text in self.spec.blank.items():
            yield TypedStat(id, text, ("duel", "blank", id))

    def is_called(self, id: str, among: Set[str]) -> bool:
        return not among.isdisjoint((id, slug(self.formulas.names.get(id, ""))))

    def is_meant(self, name: Name, trail: Trail) -> bool:
        """Whether it stands in brackets, in a formula at or under this place."""
        return any(
            mention.bracketed and mention.name == name and mention.used[: len(trail)] == trail
            for mention in self.formulas.mentions
        )

    def is_printed_as_roll(self, id: str) -> bool:
        """Whether the stat's values read as "3+"."""
        return self.game.stats[id].suffix == "+" or any(
            typed.id == id and typed.text.endswith("+") for typed in self.typed()
        )


def added(amount: Amount, sign: int) -> Iterator[tuple[Name, int]]:
    """The names that are simply added or taken away, each with its sign."""
    if isinstance(amount, Query):
        yield Name.of(amount), sign
    if not isinstance(amount, Formula):
        return
    function, parts = amount.function, amount.arguments
    signs: Sequence[int] = ()
    if function in (add, capped, named, SIGNS["+"], FUNCTIONS["min"].operator, FUNCTIONS["max"].operator):
        signs = [sign] * len(parts)
    elif function is multiply and any(isinstance(part, int) and part > 0 for part in parts):
        signs = sign, sign
    elif function is subtract:
        signs = sign, -sign
    elif function is SIGNS["-"]:
        signs = (-sign,)
    elif function is either:
        parts, signs = parts[1:], (sign, sign)
    for part, own in zip(parts, signs, strict=False):
        yield from added(part, own)
