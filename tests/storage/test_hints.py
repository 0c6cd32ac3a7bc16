"""The commonest mistakes of someone who has never written YAML, and the remedy that each must get."""

import pytest

from armybuilder.rules import InputError
from tests.homebrew import library_of

STATS = "stats: {move: {}}\n"
CATALOGS = [
    ("units: {ogre: {points: 10}}", "Did you mean “cost”?"),
    ("units: {ogre: {price: 10}}", "Did you mean “cost”?"),
    ("units: {ogre: {type: troops}}", "Did you mean “slot”?"),
    ("units: {ogre: {weapons: [club]}}", "Did you mean “has”?"),
    ("units: {ogre: {special rules: [fear]}}", "Did you mean “has”?"),
    ("units: {ogre: {upgrades: [club]}}", "Did you mean “options”?"),
    ("units: {ogre: {description: Big.}}", "Did you mean “text”?"),
    ("units: {ogre: {flavour: Big.}}", "Did you mean “flavor”?"),
    (STATS + "units: {ogre: {move: 6}}", "put it under “stats”: “stats: {move: 6}”"),
    (STATS + "abilities: {fast: {move: 2}}", "write “add: {move: 2}”"),
    ("units: {ogre: {stats: {move: 6}}}", "Add it under the game's own “stats” first."),
    (STATS + "weapons: {club: {stats: {move: 6}}}", "“move” is a stat of units."),
    (STATS + "units: {ogre: {stats: {move: D6}}}", "A stat that holds dice needs “type: text”"),
    ("units: {ogre: {slot: troops}}", "Add it under “slots” first."),
    ("units: {ogre: {has: club}}", "Add it under “abilities” or “weapons” first."),
    ("weapons: {club: {}}\nunits: {ogre: {has: 2x Club}}", "“has: {club: 2}”"),
    ("abilities: {tough: {}}\nunits: {ogre: {has: Tough(3)}}", "“has: {tough: 3}”"),
    ("units:\n  - name: Ogre\n    cost: 10", "“ogre: {name: Ogre}”, and not “- name: Ogre”"),
    ("units:\n  ogre:\n    - cost: 10", "with no dash before them"),
    ("units: {ogre: 120}", "such as “{cost: 120}”"),
    ("units:\n  ogre:\n    cost:10", "with a space after the colon: “cost: 10”"),
    ("units: {ogre: {cost:10}}", "Put a space after the colon: “cost: 10”"),
    ("units:\nogre:\n  cost: 10", "indent it under “units”"),
    ("units:\n\togre: {cost: 10}", "indented with a tab. Use spaces."),
    ("points: 2000", "“currencies: {points: 1000}”"),
    ("limits: 2000 pts", "“currencies: {points: 1000}”"),
    ("limits: {points: 2000}", "“currencies: {points: 1000}”"),
    ("abilities:\n  fear:\n    reminder: Test: or flee", "put text that holds “: ” in quotes"),
    ("abilities: {fear: {reminder: Test, or flee}}", "put that text in quotes"),
    ("units: {ogre: {name: Ogre #1}}\n", "Put text that holds a # in quotes."),
    ("units: {ogre: {cost: 2 x 5}}", "To multiply, write *."),
    ("card: {color: '#112233'}", "Did you mean “colour”?"),
]
LISTS = [
    ("points: 2000", "Did you mean “limits”?"),
    ("limits: lots", "“limits” must be a number"),
    ("title: Mine", "Did you mean “name”?"),
    ("army: [infantry]", "Did you mean “units”?"),
    ("units: [{unit: infantry, quantity: 2}]", "Did you mean “count”?"),
    ("units: [{unit: infantry, upgrades: [hq]}]", "Did you mean “options”?"),
    ("units: [{type: infantry}]", "Did you mean “unit”?"),
]


@pytest.mark.parametrize(("typed", "remedy"), CATALOGS)
def test_a_mistake_in_a_catalog_gets_its_remedy(tmp_path, typed, remedy):
    with pytest.raises(InputError) as refusal:
        library_of(tmp_path, typed).game("border-wars")
    assert remedy in refusal.value.cause


@pytest.mark.parametrize(("typed", "remedy"), LISTS)
def test_a_mistake_in_a_list_gets_its_remedy(run, tmp_path, typed, remedy):
    (tmp_path / "army.yaml").write_text(f"game: mass-combat\n{typed}\n")
    _, out, err = run("check", tmp_path / "army.yaml")
    assert remedy in " ".join((out + err).split())
