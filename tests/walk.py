"""Seeded random edits, as a restless player would make them."""

from armybuilder.advice.moves import options_of
from armybuilder.library import BUNDLED
from armybuilder.rules import Army, edits, evaluate, new_selection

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
