"""Saving never drops what a person typed."""

import random
import re
from dataclasses import replace

import pytest

from armybuilder.rules import edits
from tests.walk import random_edit

LISTS = {
    "blocks": """\
game: mass-combat
name: Relief
faction:
limits:
  Points: 1500
notes: |
  Hold the pass.
units:
  - infantry
  -
  - unit: archer
    count: 2
    notes: >-
      Keep them
      behind.
    options:
      barrage: 2
      hq:
        name: Wren
  - unit: infantry
    options:
    - zayed
    - hq
  - archer
saved-with:
  catalog: old
  prices:
    gone/123456: {points: 1}
""",
    "brackets": """\
game: mass-combat
limits: {
  points: 1500
  }
units: [
  infantry,
  {unit: archer,
   options: [
     hq,
     zayed]},
  ]
""",
    "anchors": """\
---
game: mass-combat
units:
- &spears
  unit: infantry
  options: &kit
    - zayed
- <<: *spears
  name: Second
- unit: archer
  options: *kit
...
""",
    "one unit": "game: mass-combat\nlimits: 1500\nunits:\n  unit: mage\n  name: Ash\n",
    "json": '{\n"game": "mass-combat",\n"units": [\n"mage"\n]\n}\n',
}
PROSE = ("Hold the pass.", "Keep them", "behind.")


def commented(text, dice):
    """With numbered comments at the ends of lines, and between them at any depth."""
    lines, after_prose = [], False
    for at, line in enumerate(text.splitlines()):
        prose = line.strip() in PROSE
        if not prose and dice.random() < 0.4:
            indent = 0 if after_prose else dice.randrange(9)
            lines.append(f"{' ' * indent}# - unit: remark{at}above" + dice.choice(["", "\n"]))
        lines.append(f"{line} # remark{at}beside" if not prose and dice.random() < 0.4 else line)
        after_prose = prose
    return "\n".join([*lines, "# remarklast"])


def remarks(text):
    return sorted(re.findall(r"# [^#\n]*remark\w+", text))


@pytest.mark.parametrize("style", LISTS)
def test_comments_put_anywhere_survive_any_edits(library, style):
    dice = random.Random(style)
    for _ in range(20):
        typed = commented(LISTS[style], dice)
        opened = library.open_text(typed)
        army = dice.choice([opened.army, replace(opened.army, name="", notes="One\ntwo", limits={})])
        for _ in range(dice.randrange(10)):
            army = random_edit(opened.game, army, dice)
        saved = opened.text(army)
        assert remarks(saved) == remarks(typed)
        assert library.open_text(saved).army == army


def test_comments_stay_where_they_stood(library):
    typed = """\
game: mass-combat
limits:
  Points: 1500 # agreed with Sam
units:
  - infantry
  # - unit: mage
  #   options: [angir]
  - archer
"""
    opened = library.open_text(typed)
    army = edits.set_limit(edits.remove(opened.army, opened.army.units[1].id), "points", 2000)
    assert typed.replace("1500", "2000").replace("  - archer\n", "") in opened.text(army)


@pytest.mark.parametrize("name", ["Squad #1", "!Kung Warriors", "Null"])
@pytest.mark.parametrize("unit", ["unit: mage\n    name: {}", "{{unit: mage, name: {}\n    }}"])
def test_a_name_that_yaml_reads_oddly_is_never_dropped(library, name, unit):
    opened = library.open_text(f"game: mass-combat\nunits:\n  - {unit.format(name)}\n")
    saved = opened.text(edits.update(opened.army, opened.army.units[0].id, count=2))
    assert set(name.split()) <= set(re.findall(r"[#!]?\w+", saved))
    renamed = opened.text(edits.update(opened.army, opened.army.units[0].id, name=f"{name}!"))
    assert library.open_text(renamed).army.units[0].name == f"{name}!"
