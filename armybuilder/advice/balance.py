"""Fair prices: what each unit and each combat option is worth in a fight."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import Literal

from armybuilder.combat import Fighter, Matchmaker, Pick, Progress, in_parallel
from armybuilder.combat.battle.parity import MOST, ROUNDS, Trial, break_even
from armybuilder.combat.model.results import unwatched
from armybuilder.rules import Army, Entry, Game, InputError, Unit, edits, evaluate_unit
from armybuilder.rules.words import show

from .moves import open_options

TOLERANCE = 0.15  # a price this near to the fair one is fair
NOISE = 0.03  # of its bearer's worth: less than this, an option's gain cannot be told from luck
PANEL = 6  # units, where the game names none

METHOD = (
    "Copies of a unit fight a fixed panel of the game's units, as in a battle, for up to "
    f"{ROUNDS} rounds. Its worth is the panel's divided by the number at which it breaks even, averaged "
    "over the game's distances. Fair prices are those worths, scaled so that the median unit's price is "
    "fair. An option is worth what it adds to one ordinary unit that can take it. Duels undervalue movement, "
    "support and whatever else the dice do not model."
)

Verdict = Literal["fair", "bargain", "trap", "no-fighter"]
VERDICTS = {"fair": "", "bargain": "Bargain", "trap": "Trap", "no-fighter": "No fighter"}


@dataclass(frozen=True)
class Appraisal:
    entry: Entry
    price: float
    fair_price: float
    margin: float = 0  # in points, on top of the tolerance
    bearer: Entry | None = None  # of an option, the unit that it was weighed on

    @property
    def rounded(self) -> float:
        """The fair price, with no more figures than the method can vouch for."""
        return round(self.fair_price, 0 if max(abs(self.fair_price), self.price) >= 10 else 1)

    @property
    def fair_words(self) -> str:
        return show(self.rounded)

    @property
    def verdict(self) -> Verdict:
        if not self.bearer and not self.fair_price:
            return "no-fighter"
        if abs(self.price - self.fair_price) <= TOLERANCE * abs(self.fair_price) + self.margin:
            return "fair"
        return "bargain" if self.price < self.fair_price else "trap"


@dataclass(frozen=True)
class Balance:
    units: Sequence[Appraisal]
    unpriced: Sequence[Appraisal]
    options: Sequence[Appraisal]
    panel: Sequence[Entry]
    distances: Sequence[str]

    @property
    def summary(self) -> str:
        fair = sum(each.verdict == "fair" for each in self.units)
        return f"{fair} of {len(self.units)} units are within {TOLERANCE:.0%} of their fair price."


@dataclass(frozen=True)
class _Weighed:
    unit: Unit
    fighter: Fighter
    option: Entry | None = None  # that it has beyond its defaults


@dataclass
class Worths:
    """Those found so far. They do not depend on prices, so they hold until the dice or the panel change."""

    conditions: object = None  # what they were found under
    found: dict[Fighter, float] = field(default_factory=dict)


def balance(
    game: Game,
    seed: int = 0,
    progress: Progress = unwatched,
    options: bool = True,
    known: Worths | None = None,
) -> Balance:
    """Weigh each unit's price, and with `options` each option's, against how well it fights.

    Given the same `known` again, it fights only those units that have changed.
    """
    matchmaker = Matchmaker(game, usual=True)
    units = {id: _subject(matchmaker, evaluate_unit(game, id).units[0]) for id in game.units}
    sold = [subject for subject in units.values() if subject.fighter.price > 0]
    if not sold:
        raise InputError(f"No unit of {game.name} has a price, so there is nothing to weigh.")
    panel = [units[id] for id in matchmaker.rules.panel] or _spread(sold)
    variants = _variants(matchmaker, sold) if options else []
    free = [subject for subject in units.values() if subject.fighter.price <= 0]
    worths = _worths(
        matchmaker,
        [*sold, *free, *variants],
        panel=[each.fighter for each in panel],
        seed=seed,
        progress=progress,
        known=known or Worths(),
    )
    plain = {subject.unit.entry.id: worth for subject, worth in zip([*sold, *free], worths, strict=False)}
    rates = [
        units[id].fighter.price / worth
        for id, worth in plain.items()
        if worth and units[id].fighter.price > 0
    ]
    rate = median(rates) if rates else 0

    def unit(subject: _Weighed) -> Appraisal:
        return Appraisal(subject.unit.entry, subject.fighter.price, rate * plain[subject.unit.entry.id])

    def option(variant: _Weighed, worth: float) -> Appraisal:
        bearer = variant.unit.entry
        price, base = variant.fighter.price - units[bearer.id].fighter.price, plain[bearer.id]
        return Appraisal(variant.option or bearer, price, rate * (worth - base), rate * base * NOISE, bearer)

    return Balance(
        list(map(unit, sold)),
        list(map(unit, free)),
        list(map(option, variants, worths[len(units) :])),
        [each.unit.entry for each in panel],
        list(matchmaker.distances),
    )


def _subject(matchmaker: Matchmaker, unit: Unit, option: Entry | None = None) -> _Weighed:
    return _Weighed(unit, matchmaker.fighter(Pick(unit.selection)), option)


def _ready_made(sold: Sequence[_Weighed]) -> Sequence[_Weighed]:
    return [subject for subject in sold if not subject.unit.entry.named] or sold


def _spread(sold: Sequence[_Weighed]) -> list[_Weighed]:
    """By place in the catalog and never by price, so that repricing a unit moves no other's worth."""
    ready = _ready_made(sold)
    return [ready[(2 * at + 1) * len(ready) // (2 * PANEL)] for at in range(PANEL)]


def _variants(matchmaker: Matchmaker, sold: Sequence[_Weighed]) -> list[_Weighed]:
    """Each option that the dice notice, on the most ordinary unit for which it is an upgrade, if any is."""
    game, found, upgrades = matchmaker.game, dict[str, _Weighed](), set[str]()
    usual = median(subject.fighter.price for subject in sold)
    for plain in sorted(_ready_made(sold), key=lambda subject: abs(subject.fighter.price - usual)):
        army = Army(game.id, (plain.unit.selection,))
        for item in open_options(plain.unit):
            if item.entry.id not in upgrades:
                more = int(max(item.count + 1, item.min))
                chosen = edits.choose(game, army, item.parent, item.entry.id, more).units[0]
                variant = _subject(matchmaker, evaluate_unit(game, chosen).units[0], item.entry)
                if matchmaker.matters(plain.fighter, variant.fighter):
                    found.setdefault(item.entry.id, variant)
                    if variant.fighter.price > plain.fighter.price:
                        found[item.entry.id] = variant
                        upgrades.add(item.entry.id)
    return list(found.values())


def _worths(
    matchmaker: Matchmaker,
    subjects: Sequence[_Weighed],
    panel: Sequence[Fighter],
    seed: int,
    progress: Progress,
    known: Worths,
) -> list[float]:
    """As shares of the panel. Subjects that fight alike are tried once."""
    books = [matchmaker.setup(settings) for settings in matchmaker.distances.values()]
    budget = sum(fighter.price for fighter in panel)
    fighters = [subject.fighter.seen_by(books[0].reads) for subject in subjects]
    ranked = [
        Fighter(f.name, f.values, f.weapons, f.groups, f.tags) for f in panel
    ]  # without prices, which rank a battle's units
    conditions = books, matchmaker.rules.battle, ranked, seed
    if conditions != known.conditions:
        known.conditions, known.found = conditions, {}
    trials = [
        Trial(
            setup=book,
            rules=matchmaker.rules.battle,
            unit=fighter,
            panel=ranked,
            guess=min(max(budget / fighter.price if fighter.price > 0 else len(panel), 1), MOST),
            seed=seed,
        )
        for fighter in dict.fromkeys(fighters)
        if fighter not in known.found
        for book in books
    ]
    shares: dict[Fighter, list[float]] = {}
    for at, number in sorted(in_parallel(break_even, trials, progress)):
        shares.setdefault(trials[at].unit, []).append(1 / number)
    known.found |= {fighter: fmean(each) for fighter, each in shares.items()}
    return [known.found[fighter] for fighter in fighters]
