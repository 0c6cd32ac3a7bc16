"""Someone who has only the printed cards plays the game that the odds work out."""

import re
import shutil
from pathlib import Path

import pytest

from armybuilder.library import Library
from armybuilder.output import CardOptions, cards_pdf, unit_pdf
from armybuilder.output.reference import to_markdown, written_topics
from armybuilder.rules import evaluate
from tests.homebrew import library_of, roster_of
from tests.pdfs import pages, squashed, text_of
from tests.walk import GAMES

CATALOGS = Path(__file__).parents[2] / "catalogs"
REFERENCE_ONLY = CardOptions(sides="data", reference=True, units=frozenset())

MOST_SIDES = {"dice-pool": 3, "fury-storm": 4}  # every other game has one card, front and back

RULES_OF_THE_ODDS = {
    "mass-combat": ["Round damage down once", "counters too", "cannot be a target", "never go above full"],
    "armies-of-honour": ["The die is a d6", "An attack left over meets Defense 0"],
    "dice-pool": [
        "shows 4+ is a success",
        "In Command a unit rolls as one member",
        "30% or more",
        "Units that tie attack at once",
        "adds no Wounds",
    ],
    "raskoll-rpg": ["rolled once for the whole fight", "double 10s always hit", "higher of Sync and Will"],
    "raskoll-skirmish": ["passed on 7+", "never regains any"],
    "raskoll-ranks": ["Each Wound removes one point of Size", "2d6 + Will is 8+"],
    "fury-storm": [
        "Only bad if it moved",
        "Never bad",
        "15 or more living models",
        "If it needs over 6, it misses",
        "Both dice must show 6",
        "one after moving and two otherwise",
        "the cheapest fall first",
    ],
}


def reference(roster):
    return cards_pdf(roster, REFERENCE_ONLY).data


def card(roster):
    return text_of(unit_pdf(roster, roster.units[0], art=False).data)


def missing(phrases, text):
    return [phrase for phrase in phrases if squashed(phrase) not in text]


@pytest.mark.parametrize("id", GAMES)
def test_the_reference_has_the_rules_that_the_odds_use(library, id):
    text = text_of(reference(roster_of(library, game=id)))
    assert missing([*RULES_OF_THE_ODDS[id], "Victory"], text) == []
    assert "{" not in text


@pytest.mark.parametrize("id", GAMES)
def test_what_is_ours_is_on_the_reference_and_marked(library, id):
    text = text_of(reference(roster_of(library, game=id)))
    topics = [topic for topic in written_topics(library.game(id), {}) if topic.on_card]
    ours = [f"Our ruling: {' '.join(topic.rulings)}" for topic in topics if topic.rulings]
    ours += [f"House rule: {' '.join(topic.house)}" for topic in topics if topic.house]
    assert ours
    assert missing(ours, text) == []


@pytest.mark.parametrize("id", GAMES)
def test_the_reference_is_short_and_no_topic_breaks_off(library, id):
    sides = [squashed(page.text) for page in pages(reference(roster_of(library, game=id)))]
    assert len(sides) <= MOST_SIDES.get(id, 2)
    for topic in written_topics(library.game(id), {}):
        if topic.on_card:
            words = [topic.name, topic.text, *topic.steps, *topic.rulings, *topic.house]
            assert [] in [missing(words, side) for side in sides], topic.name


@pytest.mark.parametrize(
    ("scale", "dice"),
    [("command", "The unit rolls as one member 2 3"), ("skirmish", "Each living member 2 3 1")],
)
def test_the_lists_scale_is_on_its_cards(library, scale, dice):
    roster = roster_of(library, ("levy", {"members": 10}), game="dice-pool", settings={"scale": scale})
    assert missing([f"{scale} scale", dice], card(roster)) == []
    assert squashed(f"Scale of this list: {scale}") in text_of(reference(roster))


@pytest.mark.parametrize(
    ("id", "unit", "old", "new", "on_reference", "on_card"),
    [
        ("dice-pool", "levy", "default: 4", "default: 5", "shows 5+ is a success", "30% lost 1"),
        ("dice-pool", "ironclad", "default: 30", "default: 50", "50% or more", "50% lost 5"),
        ("raskoll-ranks", "sir-kaelen", "default: 8", "default: 10", "Will is 10+", "Rally 7+"),
        ("raskoll-skirmish", "sir-kaelen", "default: 7", "default: 9", "passed on 9+", "d10 6+ Yes"),
    ],
)
def test_a_number_that_a_club_changes_reaches_the_cards(tmp_path, id, unit, old, new, on_reference, on_card):
    duel = shutil.copytree(CATALOGS / id, tmp_path / "club") / "duel.yaml"
    duel.write_text(duel.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    roster = roster_of(Library([duel.parent]), unit, game="club")
    assert squashed(on_reference) in text_of(reference(roster))
    assert on_reference in to_markdown(roster.game)
    assert squashed(on_card) in card(roster)


def test_braces_that_name_no_setting_stay_as_typed(tmp_path):
    library = library_of(
        tmp_path, reference='reference: {dice: {on-card: yes, text: "Roll {1, 2} or {six}."}}'
    )
    assert squashed("Roll {1, 2} or {six}.") in text_of(reference(roster_of(library)))


@pytest.mark.parametrize("id", GAMES)
def test_no_option_restates_its_bonus_on_a_card(library, id):
    game = library.game(id)
    offers = {option: unit for unit, entry in game.units.items() for option in entry.choices}
    for option, unit in offers.items():
        entries = [game.units[unit].choices[option], game.traits.get(option)]
        fields = [effect.field for entry in entries if entry for effect in entry.effects]
        stats = [game.stats[field.key] for field in fields if field.kind == "stat"]
        stats = [stat for stat in stats if stat.type != "text"]  # "2d6+1 damage" is no bonus
        if not stats or re.match("[+−]", entries[0].name):  # a step such as "+1 Skill" has no other name
            continue
        text = card(roster_of(library, (unit, [option]), game=id))
        names = "|".join(squashed(name) for stat in stats for name in (stat.name, stat.short))
        assert re.findall(rf'[+−]\d+"?(?:{names})[.,;]', text) == [], option
        assert squashed(entries[0].name) in text or option in game.stats


@pytest.mark.parametrize(
    ("game", "unit", "options", "said", "unsaid"),
    [
        ("armies-of-honour", "king", ["sword"], "Options (already in its stats): Sword", "+1 Strength"),
        ("mass-combat", "infantry", ["heavy-armor"], "Takes half damage. Counters only", "−1 Move"),
        ("mass-combat", "mage", ["cavalry"], "In difficult terrain its Move is 1", "−1 Range"),
        ("mass-combat", "infantry", ["more-attack"], "(already in its stats): +1 Attack", "Options:"),
        ("mass-combat", "made-up-unit", ["cavalry"], "Counts as infantry", "Move 2,"),
        ("fury-storm", "clan-mob", [], "Ride the Storm", "+1 Morale"),
    ],
)
def test_a_card_keeps_the_rule_and_drops_the_bonus(library, game, unit, options, said, unsaid):
    text = card(roster_of(library, (unit, options), game=game))
    assert squashed(said) in text
    assert squashed(unsaid) not in text


def test_a_bonus_that_the_stats_do_not_hold_stays_on_the_card(tmp_path):
    game = """
    stats: {move: Move, fight: Fight}
    abilities:
      mounted: {add: {move: 4}, reminder: +4 Move. +2 Move on roads. +1 Fight.}
    units:
      rider: {stats: {move: 5, fight: 2}, has: mounted}
    """
    text = card(roster_of(library_of(tmp_path, game), "rider"))
    assert squashed("Mounted. +2 Move on roads. +1 Fight.") in text


@pytest.mark.parametrize("id", ["dice-pool", "raskoll-skirmish"])
def test_the_aids_to_play_leave_each_example_unit_on_one_card(library, id):
    for path in library.examples(id):
        opened = library.open(path)
        roster = evaluate(opened.game, opened.army)
        assert "card1of" not in text_of(cards_pdf(roster, CardOptions(sides="data")).data)
