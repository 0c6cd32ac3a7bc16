import random
from dataclasses import replace

import pytest

from armybuilder.library import Library
from armybuilder.rules import edits, evaluate, new_selection
from tests.homebrew import BORDER_WARS, library_of, roster_of
from tests.walk import GAMES, random_edit

TYPED = """\
# Tonight's game
Game: Border Wars   # the club's version
league: winter      # not a key of ours
units:
- unit: Captain     # never leaves home
  painted: yes
  options:
  - Mounted         # on the grey
  - crown

# The line
- unit: spearmen
  options: {models: 8,  whetstone: yes}
- ogre  # borrowed
# That is all
"""


def without_snapshot(text):
    head, _, tail = text.partition("saved-with:")
    return head + "".join(line for line in tail.splitlines(True) if line.startswith("#"))


def test_saving_a_typed_list_unchanged_keeps_every_character(tmp_path):
    text = library_of(tmp_path).open_text(TYPED).text()
    assert without_snapshot(text) == TYPED.replace("Game:", "format: 1\nGame:")


def test_comments_and_unknown_keys_follow_their_units(tmp_path):
    opened = library_of(tmp_path).open_text(TYPED)
    game, army = opened.game, opened.army
    captain, spearmen, ogre = (unit.id for unit in army.units)
    army = edits.choose(game, army, spearmen, "models", 9)
    army = edits.choose(game, edits.choose(game, army, captain, "crown", 0), captain, "prayer", 2)
    army = edits.move(edits.update(army, ogre, name="No"), captain, None)
    assert (
        without_snapshot(opened.text(army))
        == """\
# Tonight's game
format: 1
Game: Border Wars   # the club's version
league: winter      # not a key of ours
units:
# The line
- unit: spearmen
  options: {models: 9,  whetstone: yes}
# borrowed
- unit: ogre
  name: "No"
- unit: Captain     # never leaves home
  painted: yes
  options:
  - Mounted         # on the grey
  - {prayer: 2}
  - calm
# That is all
"""
    )


def test_a_new_list_is_written_as_someone_would_type_it(tmp_path):
    blank = library_of(tmp_path).new("border-wars")
    army = edits.add(blank.army, *(new_selection(blank.game.units[id]) for id in ("captain", "spearmen")))
    army = edits.set_limit(edits.choose(blank.game, army, army.units[0].id, "calm", 0), "points", 750)
    assert (
        without_snapshot(blank.text(army))
        == """\
format: 1
game: border-wars
limits: {points: 750}
units:
  - unit: captain
    options: {calm: 0}
  - unit: spearmen
    options: {models: 5}
"""
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_random_walk_of_edits_undo_save_and_reopen_loses_nothing(library, tmp_path, game):
    dice = random.Random(game)
    opened = library.open(library.examples(game)[0])
    history = [opened.army]
    for step in range(1, 61):
        if len(history) > 1 and dice.random() < 0.15:
            history.pop()
        else:
            history.append(random_edit(opened.game, history[-1], dice))
        if step % 10 == 0:
            opened = opened.save(history[-1], tmp_path / "army.yaml")
            again = library.open(opened.path)
            assert (again.army, again.changes, again.notices) == (history[-1], [], [])
            if step % 20 == 0:
                opened, history = again, [again.army]


def test_a_picture_travels_in_the_file_once(library, tmp_path):
    opened = library.open(library.examples("mass-combat")[0])
    art, army = random.Random(1).randbytes(700_000), opened.army
    for unit in army.units[:2]:
        army = edits.update(army, unit.id, art=art)
    saved = opened.save(army, tmp_path / "army.yaml")
    assert saved.path.stat().st_size < 2 * len(art)
    assert library.open(saved.path).army == army


def saved_then_changed(tmp_path, catalog):
    library = library_of(tmp_path)
    army = roster_of(
        library, ("captain", ["veteran"]), "lancers", "lancers", "ogre", limits={"points": 400}
    ).army
    library.new("border-wars").save(army, tmp_path / "army.yaml")
    return library_of(tmp_path, catalog).open(tmp_path / "army.yaml")


def test_a_list_says_what_a_new_catalog_did_to_it(tmp_path):
    opened = saved_then_changed(tmp_path, BORDER_WARS.replace("cost: 50", "cost: 130") + "version: 2")
    assert opened.changes == [
        "Saved with Border Wars catalog 1; this is 2.",
        "Lancers 50 → 130.",
        "The list is now 27 pts over.",
    ]


def test_what_has_left_the_catalog_stays_flagged_and_survives_saving(tmp_path):
    catalog = BORDER_WARS.replace("veteran:", "old-hand:").replace("  lancers:", "  riders:")
    opened = saved_then_changed(tmp_path, catalog)
    assert "lancers is no longer in the catalog. It stays in the list." in opened.changes
    rules = {problem.rule for problem in evaluate(opened.game, opened.army).problems}
    assert {"unknown-unit", "unknown-option"} <= rules
    opened.save(replace(opened.army, name="Edited"))
    restored = library_of(tmp_path).open(opened.path)
    assert evaluate(restored.game, restored.army).costs["points"] == 267


def test_renamed_ids_are_followed(tmp_path):
    catalog = BORDER_WARS.replace("veteran:", "old-hand:").replace("  lancers:", "  riders:")
    opened = saved_then_changed(
        tmp_path, catalog + "renamed: {veteran: old-hand, lancers: horse, horse: riders}"
    )
    assert (evaluate(opened.game, opened.army).problems, opened.changes) == ([], [])


def test_editing_a_saved_list_by_hand_is_no_change_of_catalog(tmp_path):
    path = saved_then_changed(tmp_path, BORDER_WARS).path
    path.write_text(path.read_text().replace("veteran", "mounted"))
    assert Library([tmp_path]).open(path).changes == []


def test_a_change_by_someone_else_is_noticed(library, tmp_path):
    saved = library.new("mass-combat").save(path=tmp_path / "army.yaml")
    assert not saved.changed_on_disk()
    saved.path.write_text(saved.path.read_text() + "# mine\n")
    assert saved.changed_on_disk()
    assert not library.open(saved.path).changed_on_disk()
