"""How much of some BattleScribe data its companion can read for the dice.

    python -m tests.benchmarks.census DATA... [--faction WORD]... [--sample COUNT] [--seed NUMBER] [--show]

Each DATA is a folder or a zip of one game. Profiles are counted as its files have them, and units with their
defaults, each name once. A weapon is fully read if all its values and all its keywords are understood.
Units to which the data gives no profile, or no weapon even as an option, are counted apart.
"""

import argparse
import random
import time
from collections import Counter
from pathlib import Path

from armybuilder.advice.moves import options_of
from armybuilder.battlescribe.data.systems import systems_in
from armybuilder.combat import Matchmaker
from armybuilder.combat.reading.abilities import read_prose
from armybuilder.combat.reading.changes import describe
from armybuilder.combat.reading.profiles import read_row
from armybuilder.library import Library
from armybuilder.rules import Army, InputError, Profile, edits, evaluate
from armybuilder.rules.formulas.patterns import plain
from armybuilder.rules.words import slug

NO_PROFILE, NO_WEAPON = "the data gives it no profile", "the data gives it no weapon"


def profiles_in(path):
    (system,) = systems_in(path)
    for file in system.files:
        for element in file.parse().iter("{*}profile"):
            cells = ((c.get("name", ""), c.text or "") for c in element.iter("{*}characteristic"))
            yield Profile(element.get("name", ""), element.get("typeName", ""), tuple(cells))


def weapons(reading, profiles, show):
    rows = [(each, read_row(reading, each)) for each in profiles if slug(each.kind) in reading.weapons]
    strange = Counter(name for _, row in rows for _, name, change in row.keywords if change is None)
    if show:
        print("  unknown keywords:", dict(strange.most_common()))
        print("  left out:", [each.name for each, row in rows if row.fault])
    whole = sum(not row.fault and all(change for *_, change in row.keywords) for _, row in rows)
    return f"{len(rows):,} | {whole / len(rows):.1%}"


def abilities(reading, profiles):
    """Those whose text differs."""
    found = (read_prose(reading, each) for each in profiles if slug(each.kind) in reading.abilities)
    return list({plain(ability.text): ability for ability in found}.values())


def default_units(game, words):
    """Each in an army of its own, in the first force that offers it."""
    seen = set()
    for faction in game.factions.values():
        if not faction.forces or (words and not any(word in faction.name for word in words)):
            continue
        kind = next((kind for kind in faction.forces if not kind.hidden), faction.forces[0])
        army = edits.add_force(game, Army(game.id), faction.id, kind.id)
        for each in (army, *(edits.add_force(game, army, faction.id, part.id, 1) for part in kind.forces)):
            force = each.forces[-1]
            for entry in game.force_entry(force).choices.values():
                if entry.name not in seen:
                    seen.add(entry.name)
                    unit = edits.new_unit(game, each, entry.id, force.key)
                    yield evaluate(game, edits.add(each, unit)).units[-1]


def offers(unit, kinds):
    """Whether the data has a profile of these kinds on the unit, or on anything that it may take."""

    def holds(entry):
        described = (part for each in getattr(entry, "descriptions", ()) for part in each.walk())
        inner = (option for option in entry.options if not option.hidden)
        return any(slug(part.type_name) in kinds for part in described) or any(map(holds, inner))

    own = (each for part in unit.anatomy.walk() for each in part.description)
    return any(slug(each.kind) in kinds for each in own) or any(
        holds(item.entry) for item in options_of(unit.menu())
    )


def units(game, words):
    matchmaker, reading, exceptions, times = Matchmaker(game), game.companion.reading, {}, []
    target, last_armed, count = matchmaker.typical_targets()[1], None, 0
    for unit in default_units(game, words):
        if unit.is_configuration:
            continue
        count += 1
        began = time.process_time()
        try:
            fighter = matchmaker.fighter_of(unit)
        except InputError:
            why = "starts with no model that can be read" if offers(unit, reading.models) else NO_PROFILE
            exceptions.setdefault(why, []).append(unit.name)
            continue
        times.append(time.process_time() - began)
        strikes = (
            matchmaker.strike([fighter], [target], {"phase": phase}) for phase in ("melee", "shooting")
        )
        if any(strike.odds().expected_damage for strike in strikes):
            last_armed = fighter
        elif fighter.weapons:
            exceptions.setdefault("its weapons do nothing", []).append(unit.name)
        else:
            why = "starts with none of its weapons" if offers(unit, reading.weapons) else NO_WEAPON
            exceptions.setdefault(why, []).append(unit.name)
        matchmaker.strike([last_armed or fighter], [fighter], {"phase": "melee"}).odds()
    for why, names in exceptions.items():
        print(f"  {why} ({len(names)}): {'; '.join(names)}")
    attacking = count - sum(map(len, exceptions.values()))
    with_profile = count - len(exceptions.get(NO_PROFILE, ()))
    with_weapon = with_profile - len(exceptions.get(NO_WEAPON, ()))
    figures = (f"{n:,}" for n in (count, with_profile, len(times), with_weapon, attacking))
    return f"{' | '.join(figures)} | {1000 * sorted(times)[len(times) // 2]:.1f}"


def census(path, arguments, readings):
    library = Library([path])
    game = library.game(next(found.id for found in library.installed if not found.editable))
    reading, profiles = game.companion.reading, list(profiles_in(path))
    print(game.name, flush=True)
    prose = abilities(reading, profiles)
    read = [ability for ability in prose if ability.changes]
    readings += [(reading, ability, change) for ability in read for change in ability.changes]
    shares = f"{len(read) / len(prose):.1%} | {sum(ability.whole for ability in read) / len(prose):.1%}"
    columns = (weapons(reading, profiles, arguments.show), f"{len(prose):,} | {shares}")
    return f"| {game.name} | {' | '.join(columns)} | {units(game, arguments.faction)} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path, nargs="+")
    parser.add_argument("--faction", action="append", help="only the units of those with this in their names")
    parser.add_argument("--sample", type=int, default=0, help="print so many readings beside their text")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print what is not understood of weapons")
    arguments = parser.parse_args()
    readings = []
    rows = [census(path, arguments, readings) for path in arguments.data]
    for reading, ability, change in random.Random(arguments.seed).sample(readings, arguments.sample):
        starts = "off" if change.conditional else "on"
        print(f"{plain(ability.text)}\n  = {describe(reading, change)} ({change.to or 'model'}; {starts})")
    heads = ["game", "weapons", "fully read", "abilities", "read", "in full", "units", "with a profile"]
    heads += ["can be attacked", "with a weapon", "can attack", "median ms"]
    print(f"| {' | '.join(heads)} |", "|---" * len(heads) + "|", *rows, sep="\n")
