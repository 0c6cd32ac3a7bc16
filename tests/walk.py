"""Seeded random edits, as a restless player would make them."""

from armybuilder.advice.moves import options_of
from armybuilder.library import BUNDLED
from armybuilder.rules import Army, Roster, edits, evaluate, new_selection

GAMES = sorted(folder.parent.name for folder in BUNDLED.glob("*/examples"))
TEXTS = [
    "",
    "No",
    "1.10",
    "null",
    "a: b # c",
    "Żółć «Ω» 🐉",
    'it\'s "so"',
    "- [x], {y}",
    "two\n\nlines",
    "*star",
    "\\n",
]


def random_edit(game, army, dice):
    roster, kind = evaluate(game, army), dice.random()
    if not roster.units or kind < 0.15:
        return edits.add(army, new_selection(dice.choice(roster.offers)))
    unit = dice.choice(roster.units)
    if kind < 0.65 and (items := list(options_of(unit.menu()))):
        item = dice.choice(items)
        return edits.choose(game, army, item.parent, item.entry.id, dice.choice([0, 1, 1, 2, 6]))
    others = [
        edits.remove(army, unit.id),
        edits.add(army, edits.copy(unit.selection), after=unit.id),
        edits.move(army, unit.id, dice.choice(roster.units).id),
        edits.update(army, unit.id, count=dice.randint(1, 3)),
        edits.update(army, unit.id, **{dice.choice(["name", "notes", "flavor"]): dice.choice(TEXTS)}),
        edits.update(army, dice.choice(list(unit.selection.walk())).id, name=dice.choice(TEXTS)),
        edits.update(army, unit.id, art=dice.choice([None, dice.randbytes(90)])),
        edits.set_limit(army, dice.choice(list(game.currencies)), dice.choice([None, 0, 750, 12.5])),
        *(
            edits.set_setting(army, id, dice.choice(list(s.choices)))
            for id, s in game.settings.items()
            if s.choices
        ),
    ]
    return dice.choice(others)


def random_army(game, dice, edits_made):
    army = Army(game.id, faction=dice.choice(list(game.factions) or [None]))
    for _ in range(edits_made):
        army = random_edit(game, army, dice)
    return army


def random_edit_of_forces(game, army, dice):
    """For a game that has forces and attached leaders."""
    roster, kind = evaluate(game, army), dice.random()
    force = dice.choice(army.forces)
    if (not roster.units or kind < 0.15) and (offers := roster.catalog(force.key)):
        return edits.add(army, edits.new_unit(game, army, dice.choice(offers).entry.id, force.key))
    if kind < 0.17:
        return edits.add_force(game, army, force.faction, force.entry, force.within)
    if not roster.units:
        return army
    unit, other = dice.choice(roster.units), dice.choice(roster.units)
    if kind < 0.6 and (items := list(options_of(unit.menu()))):
        item = dice.choice(items)
        return edits.choose(game, army, item.parent, item.entry.id, dice.choice([0, 0, 1, 1, 2, 3]))
    others = [
        edits.remove(army, unit.id),
        edits.remove(army, other.id),
        edits.add(army, edits.copy(unit.selection), after=other.id),
        edits.move(army, unit.id, other.id),
        edits.update(army, unit.id, force=force.key),
        edits.attach(army, unit.id, dice.choice(roster.may_lead(unit) or [other]).id),
        edits.attach(army, dice.choice([each for each in roster.units if each.bodyguard] or [unit]).id, 0),
        edits.set_limit(army, next(iter(game.currencies)), dice.choice([None, 60, 2000])),
    ]
    return dice.choice(others)


def everything_about(roster):
    """All that a roster says, in a form that compares between two rosters of one army."""
    units = [
        {
            "name": unit.name,
            "slot": unit.slot,
            "costs": unit.costs,
            "stats": unit.stats,
            "tags": unit.tags,
            "keywords": unit.keywords,
            "profiles": unit.profiles,
            "traits": [(trait.label, trait.stats, trait.entry.text) for trait in unit.traits.values()],
            "choices": [(choice.label, choice.costs) for choice in unit.choices],
            "menu": [
                (i.name, i.entry.id, i.min, i.max, i.costs, i.objection) for i in options_of(unit.menu())
            ],
        }
        for unit in roster.units
    ]
    sections = [(section.name, section.tally, section.shares) for section in roster.sections]
    return {"problems": roster.problems, "costs": roster.costs, "sections": sections, "units": units}


def walk_beside_full_evaluation(game, army, dice, steps):
    """Each roster is made from the last, and must say what one that is made from nothing says."""
    edit = random_edit_of_forces if game.has_forces else random_edit
    roster = evaluate(game, army)
    for _ in range(steps):
        before, army = roster, edit(game, army, dice)
        roster, whole = Roster(game, army, before), evaluate(game, army)
        assert roster.problems == whole.problems
        assert [unit.costs for unit in roster.units] == [unit.costs for unit in whole.units]
        if dice.random() < 0.3:  # what has been asked of a roster decides what it hands on
            assert everything_about(roster) == everything_about(whole)
        if dice.random() < 0.1:
            assert everything_about(before) == everything_about(evaluate(game, before.army))
