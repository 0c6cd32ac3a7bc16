"""The way in: a game's duels and battles, set up from its units."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce

from armybuilder.combat.battle.command import commanded
from armybuilder.combat.battle.versus import MAX_UNITS, Versus
from armybuilder.combat.duel.duel import MAX_ROUNDS, ROUNDS, DiceSetup, Duel
from armybuilder.combat.model.dice import Dice
from armybuilder.combat.model.fighter import Fighter, Weapon, freeze
from armybuilder.combat.model.state import BOTH
from armybuilder.combat.model.steps import TurnOrder
from armybuilder.combat.script.closing import ClosingScript
from armybuilder.combat.script.dice import Scripted
from armybuilder.combat.script.expressions import value_of
from armybuilder.rules import Army, Entry, Game, InputError, Roster, Setting, Unit, Value, evaluate
from armybuilder.rules.model.duel import EVERY_PHASE, Script
from armybuilder.rules.model.reading import AddedEffect
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import did_you_mean, listing, title

from .games import find_dice
from .picks import BLANK, Pick, Picker, read_values
from .reading.abilities import AbilityReading
from .reading.profiles import weapon_name
from .reading.reader import Reader
from .strike import Strike

Given = Mapping[str, Value] | None


class Matchmaker:
    def __init__(self, game: Game, usual: bool = False) -> None:
        """With `usual`, the game's usual settings and conditions stand in for the defaults."""
        if not game.duel:
            why = (
                "BattleScribe data does not describe them, and no companion does"
                if game.has_forces
                else "Its YAML needs a “duel” section"
            )
            raise InputError(f"{game.name} has no dice, so it has no odds. {why}.")
        for doubt in game.doubts:
            if doubt.severity == "error":
                raise InputError(doubt.cause, doubt.file, doubt.line)
        self.game, self.rules = game, game.duel.as_usual() if usual else game.duel
        self.settings: Mapping[str, Setting] = {**game.settings, **self.rules.settings}
        self.conditions = self.rules.conditions
        self.distances = game.duel.distances or {"middle": {}}
        self._picker = Picker(game)
        self._dice: type[Dice]
        self._script: Script | None
        if isinstance(script := game.duel.dice, Script):
            self._dice, self._script = ClosingScript if script.movement else Scripted, script
            self._reads = frozenset(id for id, _ in script.labels)
            stats = [id for id in game.stats if any(name.id == id for name in script.strength.names)]
            self.strength_stat = next(iter(stats), "")
        else:
            self._dice, self._script = find_dice(script), None
            self._reads, self.strength_stat = self._dice.reads, self._dice.strength_stat
        phases = self._script.phases if self._script else None
        self.phase = (
            self.settings[phases.setting] if phases else None
        )  # a fight has them all, unless it is set
        self.what_ifs = {id: stat for id, stat in game.stats.items() if id in self._reads}
        reading = game.companion.reading
        self._reader = Reader(reading, self._reads) if reading else None
        self.effects: Sequence[AddedEffect] = reading.effects if reading else ()  # that can be added by hand

    def readings(self, unit: Unit) -> Sequence[AbilityReading]:
        """What we read in its own abilities' prose. There is none in a game that describes them in YAML."""
        return self._reader.readings(unit) if self._reader and self.can_fight(unit) else ()

    def typical_targets(self) -> Sequence[Fighter]:
        """The companion's, or else the units of the game's panel."""
        if self._reader:
            return self._reader.targets()
        return [self.fighter(Pick(id)) for id in self.rules.panel]

    def can_fight(self, unit: Unit) -> bool:
        """Whether the dice can make anything of it. Some of a list's entries are only rules."""
        return not unit.is_configuration and (self._reader is None or self._reader.can_read(unit))

    def fighter(self, pick: Pick, settings: Given = None) -> Fighter:
        """A pick as the dice see it, with a warning of each rule that it breaks."""
        if self._reader:
            return self._read(self._reader, [pick], settings)
        what_if = read_values(pick.what_if, self.game.stats, "stat")
        unit, warnings = self._picker.resolve(replace(pick, what_if=what_if), self._given(settings))
        fighter = self._profile_of(unit, pick.conditions)
        arms = {id: value for id, value in what_if.items() if self.game.stats[id].of_weapon}
        arms |= dict.fromkeys(pick.weapon_tags, 1)
        weapons = fighter.weapons
        if not weapons and (arms or unit.entry.id == BLANK):
            given = self.rules.blank or {}
            stats = {id: given.get(id, s.default) for id, s in self.game.stats.items() if s.of_weapon}
            plain = {id: value for id, value in stats.items() if isinstance(value, Value)}
            weapons = (Weapon("Weapon", freeze({**plain, "carried": 1})),)
        fighter = replace(
            fighter,
            weapons=tuple(replace(w, values=freeze({**dict(w.values), **arms})) for w in weapons),
            left=pick.left,
            spent=freeze(pick.spent),
            warnings=(*warnings, *self._doubts(unit, what_if)),
        )
        fighter = self._commanded(fighter, pick.army, supposed=what_if)
        return self._led(self._mustered(fighter, unit), unit, pick.conditions)

    def fighter_of(self, unit: Unit, conditions: Given = None) -> Fighter:
        """A unit as the dice see it, with any leaders that are attached to it."""
        if self._reader:
            return self._in_conditions(self._reader.fighter(unit, unit.leaders), conditions)
        fighter = self._commanded(self._profile_of(unit, conditions), unit.army)
        return self._led(self._mustered(fighter, unit), unit, conditions)

    def _commanded(self, fighter: Fighter, army: Army | None, supposed: Collection[str] = ()) -> Fighter:
        rules = self.rules.battle
        if not (rules.commander and army):
            return fighter
        return commanded(fighter, evaluate(self.game, army), rules, supposed)

    def _read(self, reader: Reader, picks: Sequence[Pick], settings: Given) -> Fighter:
        """The first pick, led by the others as well as by its own leaders."""
        units: dict[int, Unit] = {}
        warnings: list[str] = []
        for pick in picks:
            if pick.what_if or pick.weapon_tags:
                raise InputError(f"{self.game.name} has no “what if”. Add an effect to the unit instead.")
            unit, broken = self._picker.resolve(pick, self._given(settings))
            units |= {each.id: each for each in (unit, *unit.leaders)}
            warnings += broken
        bodyguard, *leaders = units.values()
        fighter = self._in_conditions(reader.fighter(bodyguard, leaders), picks[0].conditions)
        return replace(
            fighter, left=picks[0].left, spent=freeze(picks[0].spent), warnings=(*warnings, *fighter.warnings)
        )

    def _in_conditions(self, fighter: Fighter, conditions: Given) -> Fighter:
        defaults = {id: term.default for id, term in self.conditions.items()}
        return fighter.with_values(defaults | read_values(conditions or {}, self.conditions, "condition"))

    @property
    def joins_leaders(self) -> bool:
        """Whether the dice can tell a leader's models from the rest, and so fight them as one unit."""
        return bool(self._script and self._script.by_models)

    def _led(self, fighter: Fighter, unit: Unit, conditions: Given) -> Fighter:
        if not self.joins_leaders:
            apart = (f"{leader.name}, who leads {unit.name}" for leader in unit.leaders)
            return replace(fighter, not_modelled=(*fighter.not_modelled, *apart))
        return reduce(
            Fighter.led_by, (self.fighter_of(leader, conditions) for leader in unit.leaders), fighter
        )

    def fighting_units(self, roster: Roster) -> list[Unit]:
        """Those that stand on their own, each as many times as its count."""
        return [
            unit
            for unit in roster.each_unit
            if self.can_fight(unit) and not (self.joins_leaders and unit.bodyguard)
        ]

    def _mustered(self, fighter: Fighter, unit: Unit) -> Fighter:
        return self.setup(None, [unit.army]).dice((fighter, fighter)).muster(fighter)

    def _profile_of(self, unit: Unit, conditions: Given) -> Fighter:
        """A unit's values and weapons, not yet in groups."""
        chosen = read_values(conditions or {}, self.conditions, "condition")
        granted = self.game.traits.keys() - unit.entry.tags  # an option's ability may have lapsed
        values: dict[str, Value] = dict.fromkeys(unit.tags - granted, 1)
        values |= {unit.faction.id: 1} if unit.faction else {}
        for trait in unit.traits.values():
            values |= dict.fromkeys(trait.entry.tags if trait.entry.kind == "ability" else (), 1)
            values[trait.id] = trait.count
        values |= {**unit.stats, **{id: term.default for id, term in self.conditions.items()}, **chosen}
        weapons = [
            Weapon(
                w.name,
                freeze(
                    {
                        **dict.fromkeys((w.id, *w.entry.tags), 1),
                        **w.entry.ratings,
                        **w.stats,
                        "carried": w.count,
                    }
                ),
                count=w.count,
                mode_of=w.entry.mode_of,
                modelled=tuple(title(id) for id in w.entry.ratings if id in self._reads),
                not_modelled=tuple(title(id) for id in w.entry.ratings if id not in self._reads),
            )
            for w in sorted(unit.weapons, key=lambda weapon: -weapon.price)
        ]
        ignored = [self.conditions[id].name for id, v in chosen.items() if id not in self._reads and v]
        return Fighter(
            unit.name,
            freeze(values),
            tuple(weapons),
            price=next(iter(unit.costs.values()), 0),
            not_modelled=(*self._ignored(unit), *ignored),
            warnings=tuple(self._doubts(unit)),
        )

    def _doubts(self, unit: Unit, supposed: Collection[str] = ()) -> Iterator[str]:
        """What this unit's odds rest on that its catalog may not mean."""
        for doubt in self.game.doubts:
            if doubt.sways({*unit.tags, *unit.traits}, self._reads):
                yield f"These odds rest on the catalog's {doubt.message}"
        if unit.army.effects or unit.selection.effects or unit.selection.switches:
            yield f"The list's “effects” and “switches” do nothing in {self.game.name}."
        yield from (cause for _, stat, cause in self.missing_stats(unit) if stat not in supposed)

    def missing_stats(self, unit: Unit) -> Iterator[tuple[Entry, str, str]]:
        """The stats that the dice need and that a unit or its weapons leave out, each with a sentence."""
        needed = self._reads - (self._script.modifiers if self._script else set())
        for entry, stats in ((unit.entry, unit.stats), *((w.entry, w.stats) for w in unit.weapons)):
            for id in sorted(entry.unstated & needed):
                if not stats[id] and id not in entry.choices:  # where it is bought, 0 is a choice
                    cause = (
                        f"{entry.name} has no {self.game.stats[id].name}, so the dice read it as 0, and "
                        "a roll that needs 0 never fails. Give it one, or give the stat a “default”."
                    )
                    yield entry, id, cause

    def _ignored(self, unit: Unit) -> Iterator[str]:
        def counts(entry: Entry) -> bool:
            touched = {entry.id, *entry.tags, *(effect.field.key for effect in entry.effects)}
            return not self._reads.isdisjoint({*touched, *entry.stats})

        yield from (trait.name for trait in unit.traits.values() if not counts(trait.entry))
        for choice in unit.choices:  # a rule that is only words, or that the catalog lacks
            entry = choice.entry
            if not (entry.effects or entry.options or counts(entry)) and (
                entry.reminder or entry.text or not choice.known
            ):
                yield choice.name

    def matters(self, before: Fighter, after: Fighter) -> bool:
        """Whether the dice see any difference between the two."""
        return before.seen_by(self._reads) != after.seen_by(self._reads)

    def duel(
        self,
        first: Pick | Fighter,
        second: Pick | Fighter,
        settings: Given = None,
        rounds: int = ROUNDS,
        order: TurnOrder = BOTH,
    ) -> Duel:
        setup = self._fight_setup(
            settings, [side.army for side in (first, second) if isinstance(side, Pick)], rounds
        )
        one, other = (
            self.fighter(s, dict(setup.settings)) if isinstance(s, Pick) else s for s in (first, second)
        )
        duel = Duel(setup, (one, other), order, omissions=self._omissions(setup, (one, other)))
        for side, fighter in enumerate(duel.fighters):
            full, uses = duel.full(side), duel.uses(side)
            if fighter.left is not None:
                Term("left", f"{fighter.name}'s {duel.strength_name} left", min=1, max=full).read(
                    fighter.left
                )
            for id, count in fighter.spent:
                if id not in uses:
                    raise InputError(
                        f"{fighter.name} has no uses of “{id}” to spend.{did_you_mean(id, uses)}"
                    )
                Term(id, f"The {uses[id].name} spent", min=0, max=uses[id].most).read(count)
        return duel

    def strike(
        self,
        attackers: Sequence[Pick | Fighter],
        targets: Sequence[Pick | Fighter],
        settings: Given = None,
        weapons: Sequence[str] = (),
    ) -> Strike:
        """One round of attacks. Several `targets` are one unit: its bodyguard, and then its leaders."""
        setup = self.setup(settings, [side.army for side in (*attackers, *targets) if isinstance(side, Pick)])

        def fighters(sides: Sequence[Pick | Fighter]) -> list[Fighter]:
            return [self.fighter(s, dict(setup.settings)) if isinstance(s, Pick) else s for s in sides]

        striking, picked = fighters(attackers), [side for side in targets if isinstance(side, Pick)]
        if self._reader and len(picked) == len(targets):  # read as one, so that leaders' abilities reach it
            target = self._read(self._reader, picked, dict(setup.settings))
        else:
            target = reduce(Fighter.led_by, fighters(targets))
        if self._reader:
            weapons = [weapon_name(self._reader.reading, name) for name in weapons]
        if not target.strength:
            raise InputError(f"{target.name} has no wounds to lose, so it cannot be attacked.")
        omissions = self._omissions(setup, (*striking, target))
        return Strike(setup, tuple(striking), target, tuple(weapons), omissions)

    def versus(
        self,
        first: Army,
        second: Army,
        settings: Given = None,
        conditions: tuple[Given, Given] = (None, None),
        rounds: int = ROUNDS,
    ) -> Versus:
        if first.game != second.game:
            raise InputError(f"Armies of different games cannot fight: {first.game} and {second.game}.")
        setup = self._fight_setup(settings, (first, second), rounds)
        armies, warnings = [], []
        for army, own in zip((first, second), conditions, strict=True):
            roster = evaluate(self.game, self._picker.under(army, dict(setup.settings)))
            unknown = [unit.name for unit in roster.units if not unit.known]
            if unknown:
                raise InputError(f"{roster.name}: the game has no unit “{unknown[0]}”, so it cannot fight.")
            if not 1 <= (size := sum(unit.count for unit in roster.units)) <= MAX_UNITS:
                raise InputError(
                    f"{roster.name} has {size:,} units, and a battle takes 1 to {MAX_UNITS} an army."
                )
            armies.append(_numbered([self.fighter_of(unit, own) for unit in self.fighting_units(roster)]))
            if not armies[-1]:
                raise InputError(f"{roster.name} has no unit that can fight.")
            warnings += [
                f"{unit.name} has no profile that the dice can read, so it is left out."
                for unit in roster.units
                if not (unit.is_configuration or self.can_fight(unit))
            ]
            written = evaluate(self.game, army)
            if not written.legal:
                warnings.append(f"{roster.name} is not a legal list. It fights as it is.")
            warnings += [
                f"{roster.name} fights with {self.settings[id].name} set to {self.settings[id].show(value)}."
                for id, value in roster.settings.items()
                if value != written.settings[id]
            ]
        everyone, leaders = [*armies[0], *armies[1]], self.game.traits.get(self.rules.battle.leaders)
        parts: list[Fighter | Weapon] = [
            *everyone,
            *(weapon for fighter in everyone for weapon in fighter.weapons),
        ]
        ignored = {name for part in parts for name in part.not_modelled} - {leaders and leaders.name}
        warnings += dict.fromkeys(warning for fighter in everyone for warning in fighter.warnings)
        not_modelled = (*sorted(ignored), *self._omissions(setup, everyone))
        return Versus(setup, self.rules.battle, (armies[0], armies[1]), not_modelled, tuple(warnings))

    def _given(self, settings: Given) -> dict[str, Value]:
        given, phase = dict(settings or {}), self.phase.id if self.phase else ""
        every = {phase: given.pop(phase)} if given.get(phase) == EVERY_PHASE else {}
        return read_values(given, self.settings, "setting") | every

    def setup(self, settings: Given, armies: Sequence[Army | None] = (), rounds: int = ROUNDS) -> DiceSetup:
        """A list's setting that the duel does not give is that of the first army."""
        values = {id: setting.default for id, setting in self.settings.items()}
        if army := next(filter(None, armies), None):
            values |= {id: v for id, v in army.settings.items() if _valid(self.game.settings.get(id), v)}
        Term("rounds", "Rounds", min=1, max=MAX_ROUNDS).read(rounds)
        values |= self._given(settings)
        return DiceSetup(self._dice, self._script, self._reads, tuple(values.items()), rounds)

    def _fight_setup(self, settings: Given, armies: Sequence[Army | None], rounds: int) -> DiceSetup:
        setup = self.setup(settings, armies, rounds)
        if not self.phase or self.phase.id in self._given(settings):
            return setup
        return replace(setup, settings=tuple(each for each in setup.settings if each[0] != self.phase.id))

    def _omissions(self, setup: DiceSetup, fighters: Iterable[Fighter]) -> tuple[str, ...]:
        settings, fighters = dict(setup.settings), list(fighters)
        phases = self._script.phases_under(settings) if self._script else [("", settings)]
        omitted = [
            name
            for name, when in self.rules.not_modelled.items()
            if any(
                value_of(when, {n: own.get(n.id, weapon[n.id] or fighter[n.id]) for n in when.names})
                for _, own in phases
                for fighter in fighters
                for weapon in fighter.weapons or [fighter]
            )
        ]
        if len(phases) > 1:
            order = listing((name.lower() for name, _ in phases), "and then")
            omitted.append(f"Movement (each turn has {order})")
        return tuple(omitted)


def _valid(setting: Setting | None, value: Value) -> bool:
    try:
        return bool(setting and setting.read(value) == value)
    except InputError:
        return False


def _numbered(fighters: Sequence[Fighter]) -> tuple[Fighter, ...]:
    """Units that share a name are told apart by a number."""
    total, seen = Counter(fighter.name for fighter in fighters), Counter[str]()
    numbered = []
    for fighter in fighters:
        seen[name := fighter.name] += 1
        numbered.append(replace(fighter, name=f"{name} {seen[name]}") if total[name] > 1 else fighter)
    return tuple(numbered)
