"""What holds for every bundled game, whatever its prices."""

import random

import pytest

from armybuilder.advice.moves import options_of
from armybuilder.cli.sides import read_side
from armybuilder.combat import Matchmaker
from armybuilder.gui.state.document import Document
from armybuilder.rules import Army, edits, evaluate, evaluate_unit, new_selection
from tests.catalogs import pages
from tests.walk import GAMES, random_edit

pytestmark = pytest.mark.parametrize("id", GAMES)


def test_it_has_two_legal_examples_with_names_and_flavor(library, id):
    examples = [library.open(path) for path in library.examples(id)]
    assert len(examples) >= 2
    for opened in examples:
        army = opened.army
        assert (list(evaluate(opened.game, army).problems), opened.notices) == ([], []), opened.path.name
        assert army.name
        assert any(unit.name and unit.flavor for unit in army.units)


def test_every_unit_is_sound_as_it_comes(library, id):
    game = library.game(id)
    for unit_id in game.units:
        roster = evaluate_unit(game, unit_id)
        unit = roster.units[0]
        assert [item.objection for item in options_of(unit.menu()) if item.count and item.objection] == []
        assert all(game.stats[stat].read(value) == value for stat, value in unit.stats.items())
        assert any(unit.costs.values()) or unit.entry.fixed_bound("min")


def test_every_ability_has_a_one_line_reminder(library, id):
    abilities = [trait for trait in library.game(id).traits.values() if trait.kind == "ability"]
    assert [a.id for a in abilities if "\n" in a.reminder or not 0 < len(a.reminder) <= 110] == []


def test_its_reference_gives_credit_and_tells_how_to_win(library, id):
    game = library.game(id)
    topics = {topic.id: topic for topic in game.reference}
    assert game.author in topics["credit"].text
    assert any("victory" in topic.name.lower() for topic in topics.values())
    assert any(topic.on_card and topic.steps for topic in topics.values())
    assert all(len(row) == len(topic.table[0]) for topic in topics.values() for row in topic.table)


def test_its_doc_page_is_up_to_date(library, id):
    written = (pages.FOLDER / f"{id}.md").read_text(encoding="utf-8")
    assert written == pages.page(library.game(id)), f"Run: {pages.COMMAND}"


def test_a_price_does_not_depend_on_the_order_of_clicks(library, id):
    def clicked(entry, clicks):
        army = edits.add(Army(id), new_selection(entry))
        for option, count in clicks:
            army = edits.choose(game, army, army.units[0].id, option, count)
        unit = evaluate(game, army).units[0]
        return unit.costs, unit.stats, {id: trait.count for id, trait in unit.traits.items()}

    game, dice = library.game(id), random.Random(id)
    for entry in game.units.values():
        clicks = {}
        for option in dice.sample(list(entry.choices), min(6, len(entry.choices))):
            if clicks.keys().isdisjoint(entry.rivals(option)):  # of rivals, the last click rightly wins
                clicks[option] = dice.randint(1, 3)
        shuffled = dice.sample(list(clicks.items()), len(clicks))
        assert clicked(entry, shuffled) == clicked(entry, clicks.items()), entry.id


def test_undo_and_redo_restore_the_army_exactly(library, qapp, id):
    def state():
        return document.army, [selection.id for selection in document.army.walk()], document.roster.costs

    document, dice = Document(library.open(library.examples(id)[1])), random.Random(id)
    states = [state()]
    while len(states) < 30:
        document.edit("Edit", random_edit(document.game, document.army, dice))
        if document.history.count() == len(states):  # an edit that changes nothing is no step
            states.append(state())
    for expected in reversed(states[:-1]):
        document.history.undo()
        assert state() == expected
    assert not document.modified
    for expected in states[1:]:
        document.history.redo()
        assert state() == expected


def test_every_unit_can_fight_and_the_outcomes_sum_to_one(library, id):
    game, dice = library.game(id), random.Random(id)
    matchmaker = Matchmaker(game)
    for unit in game.units:
        sides = [read_side(matchmaker, id) for id in (unit, dice.choice(list(game.units)))]
        assert sum(matchmaker.duel(*sides, {}, 3).odds().outcome) == pytest.approx(1), unit
