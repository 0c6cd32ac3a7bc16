"""Ordinary slips in the dice are reported at their line with a remedy, and in the odds that rest on them."""

import pytest

from armybuilder.combat import Matchmaker, Pick
from armybuilder.library import Library
from armybuilder.output.cards.deck import cards_pdf
from armybuilder.output.unit_summary import summarise
from armybuilder.rules import evaluate_unit
from armybuilder.rules.formulas.rolls import doubt_about_roll
from armybuilder.workshop.creation import TEMPLATES, create_game
from armybuilder.workshop.lint.review import lint
from tests.homebrew import roster_of
from tests.pdfs import pages

DAMAGE = "    damage: damage\n"
SAVE = "name: Save, save: yes, roll: d6 - ap, at-least: armor, or-unmodified: ward, fumble: 1"
FUMBLE = "        fumble: 1\n"


@pytest.fixture
def edited(home):
    """The hit-wound-save template, with each text of `changes` replaced by the next."""

    def edited(*changes):
        create_game(home / "games/mine", template="hit-wound-save")
        file = home / "games/mine/game.yaml"
        text = file.read_text(encoding="utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        file.write_text(text, encoding="utf-8")
        return Library()

    return edited


def only_finding(library):
    """It, and the line that it points at."""
    (finding,) = lint(library, "mine").findings
    return finding, finding.file.read_text(encoding="utf-8").splitlines()[finding.line - 1]


def with_morale(*results, when="distance <= range and not shaken"):
    lines = "".join(f"      - {result}\n" for result in results)
    morale = f"  morale:\n    roll: 2d6\n    at-most: 7\n    results:\n{lines}"
    return DAMAGE, DAMAGE + morale, "when: distance <= range", f"when: {when}"


def with_ability(changes):
    return "units:\n", f"abilities:\n  odd: {changes}\nunits:\n", "{launcher: 2,", "{odd: 1, launcher: 2,"


# The changes, what the line that is blamed says, and the remedy.
DOUBTED = {
    "range in a mode": (("damage: d6}", "damage: 1-6}"), "1-6", "Did you mean d6?"),
    "range in a weapon": (("shots: 3", "shots: 2–12"), "2–12", "Did you mean 2d6?"),
    "range in a default": (
        ("damage: {type: text, default: 1", "damage: {type: text, default: 1-3"),
        "1-3",
        "d3?",
    ),
    "range in an effect": (with_ability("{set: {damage: 2-7}}"), "2-7", "Did you mean d6+1?"),
    "word in an effect": (with_ability("{set: {damage: lots}}"), "lots", "must be a number or dice"),
    "range in the attack": ((DAMAGE, f"{DAMAGE}    critical-damage: 1-6\n"), "1-6", "Did you mean d6?"),
    "idle state": (with_morale("Shaken", when="distance <= range"), "Shaken", "add “not shaken”"),
    "routed": (with_morale("{becomes: routed, when: margin > 2}", "shaken"), "routed", "write “out”"),
    "result after a sure one": (
        with_morale("shaken", "{becomes: out, when: left < 2}"),
        "out",
        "Move this one up",
    ),
    "result after a wider one": (
        with_morale("{becomes: shaken, when: margin > 1}", "{becomes: out, when: margin > 3}"),
        "out",
        "Move this one up",
    ),
    "line after a sure one": (
        (
            "  tables:",
            "  values:\n    need: [4, {when: moved, value: 5}, 3]\n  tables:",
            "least: skill",
            "least: need",
        ),
        "need:",
        "Put it last",
    ),
    "one weapon": (("has: {repeater: models}", "has: repeater"), "has: repeater", "{repeater: models}”"),
    "attacks": (("attacks-each: shots", "attacks: shots"), "attacks: shots", "“attacks-each: shots”"),
    "counted twice": (
        ("attacks-each: shots", "attacks-each: models * shots"),
        "attacks-each",
        "Leave it out",
    ),
    "wounds as models": (
        ("attacks-each: shots", "attacks: left * shots"),
        "attacks: left",
        "Write “models-left” in its place or, for each weapon carried, use “attacks-each”",
    ),
    "wounds as a front rank": (
        ("attacks-each: shots", "attacks: min(left, 5) * shots + 1"),
        "attacks: min",
        "“models-left”",
    ),
    "full wounds as models": (("attacks-each: shots", "attacks: full * shots"), "full", "Write “models”"),
    "AP as on the card": (("ap: 2", "ap: -2"), "ap: -2", "To keep −2 on the card, write “d6 + ap” in"),
    "nameless save": (
        ("name: Save, save: yes, ", ""),
        "d6 - ap",
        "add “save: yes” (“A save, by the target”). If not, say “save: no”, and write “enemy(armor)”",
    ),
    **{
        f"{name}save on the enemy's armor": (
            (SAVE, f"{name}roll: {roll}, at-least: enemy(armor)"),
            "enemy(armor)",
            "add “save: yes” (“A save, by the target”), and write “armor” for “enemy(armor)”",
        )
        for name, roll in (("", "d6 - ap"), ("name: Armor, ", "d6 - ap"), ("name: Plate, ", "d6 + ap"))
    },
    "negative AP": (("ap: 2", "ap: -2"), "ap: -2", "Did you mean 2?"),
    "AP added to the roll": (("d6 - ap", "d6 + ap"), "ap: 2", "Did you mean −2?"),
    "negative AP added to the armor": (
        ("d6 - ap, at-least: armor", "d6, at-least: armor + ap", "ap: 2", "ap: -2"),
        "ap: -2",
        "Did you mean 2?",
    ),
    "critical that helps": (("extra: burst", "save: 2"), "save: 2", "Did you mean -2?"),
    "save left off": (("save: yes, ", ""), "name: Save", "add “save: yes”"),
    "block left off": (("Save, save: yes, ", "Block, "), "name: Block", "add “save: yes”"),
    "own toughness": (("enemy(toughness)", "toughness"), "wound-chart:", "write “enemy(toughness)”"),
    "own cover": (("enemy(in-cover)", "in-cover"), "modifier:", "write “enemy(in-cover)”"),
    "attacker's armor": (("least: armor", "least: enemy(armor)"), "name: Save", "write “armor”"),
    "one keyword of two": (("[heavy]", "[heavy, acurate]"), "acurate", "Did you mean “accurate”?"),
    "one number of two": (("[heavy]", "[heavy, Burst 2]"), "Burst 2", "write “Burst(2)”"),
}


@pytest.mark.parametrize("slip", DOUBTED)
def test_a_slip_loads_and_is_doubted_at_its_line_and_in_the_odds(edited, slip):
    changes, blamed, remedy = DOUBTED[slip]
    library = edited(*changes)
    finding, line = only_finding(library)
    assert finding.severity == "warning"
    assert remedy in finding.message
    assert blamed in line
    strike = Matchmaker(library.game("mine")).strike([Pick("landship")], [Pick("ironclads")])
    assert any(finding.message in warning for warning in strike.warnings)


MEANT = {
    "brackets": ("damage: d6}", "damage: (6-1)}", "ap: 2", "ap: (-2)", "enemy(toughness)", "(toughness)"),
    "dice less one": ("damage: d6}", "damage: 2d6-1}"),
    "negative AP, added": ("d6 - ap", "d6 + ap", "ap: 2", "ap: -2"),
    "a bonus with its sign": ("d6 - ap", "d6 + ap", "ap: 2", "ap: +2"),
    "one weapon, said": ("has: {repeater: models}", "has: {repeater: 1}"),
    "one weapon each": ("has: {repeater: models}", "has: {repeater: 4, launcher: }"),
    "attacks by carried": ("attacks-each: shots", "attacks: carried * shots"),
    "attacks of the unit": ("attacks-each: shots", "attacks: (shots)"),
    "attacks by models": ("attacks-each: shots", "attacks: models-left * shots"),
    "attacks by wounds": ("attacks-each: shots", "attacks: (left) * shots"),
    "wounds divided": ("attacks-each: shots", "attacks: left / wounds * shots"),
    "wounds tested": ("attacks-each: shots", "attacks: carried * (shots if left > 3 else 1)"),
    "one wound each": (
        *("attacks-each: shots", "attacks: left * shots"),
        *("wounds: 4, ", "", "wounds: 2, ", "", "wounds: 10, ", ""),
    ),
    "armor to beat": (
        *(SAVE, "name: Pierce, roll: d6 + ap, at-least: enemy(armor)"),
        *("none: 7, suffix: +", "none: 7"),
    ),
    "armor to beat, said": (SAVE, "name: Armor, save: no, roll: d6 - ap, at-least: enemy(armor)"),
    "no save": ("save: yes", "save: no", "least: armor, or-unmodified: ward", "least: 4"),
    "a failed save": (
        "Save, save: yes, roll: d6 - ap, at-least: armor, or-unmodified: ward, fumble: 1",
        "Failed save, roll: d6 - ap, at-most: enemy(armor) - 1",
    ),
    "both toughnesses": ("row: strength", "row: strength + toughness"),
    "an opposite keyword": ("[heavy]", "[heavy, inaccurate]"),
    "results in order": with_morale("{becomes: out, when: margin > 2}", "shaken"),
}


@pytest.mark.parametrize("case", MEANT)
def test_what_is_plainly_meant_is_not_doubted(edited, case):
    assert [finding.message for finding in lint(edited(*MEANT[case]), "mine").findings] == []


def blamed_lines(library):
    findings = lint(library, "mine").findings
    return [f.file.read_text(encoding="utf-8").splitlines()[f.line - 1].strip() for f in findings]


@pytest.mark.parametrize("first", ["toughness", "enemy(toughness)", "enemy(toughness) + toughness"])
def test_each_line_of_a_value_is_doubted_by_itself(edited, first):
    lines = [f"- {{when: strength > {first}, value: 3}}", "- {when: strength = toughness, value: 4}", "- 5"]
    value = "  values:\n    need:\n" + "".join(f"      {line}\n" for line in lines)
    library = edited(
        "  tables:", f"{value}  tables:", "least: wound-chart", "least: 'max(need, wound-chart)'"
    )
    assert blamed_lines(library) == lines[0 if first == "toughness" else 1 : 2]


def test_uncounted_attacks_and_a_lone_weapon_do_not_hide_each_other(edited):
    library = edited(
        *("attacks-each: shots", "attacks: shots", "{rifle: models}", "[rifle]"),
        *("{repeater: models}", "{repeater: 1}", "launcher: 2,", "launcher: 1,"),
        *("replaces: rifle, ", ""),
    )
    assert sorted(blamed_lines(library)) == ["attacks: shots", "has: [rifle]"]


def test_a_new_game_attacks_by_models_when_they_are_given_wounds(home):
    create_game(home / "games/mine")
    file = home / "games/mine/game.yaml"
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("strength: models", "models: models\n  wounds: 3"), encoding="utf-8")
    assert lint(Library(), "mine").findings == []
    file.write_text(file.read_text(encoding="utf-8").replace("models-left *", "left *"), encoding="utf-8")
    assert blamed_lines(Library()) == ["attacks: left * strikes"]


@pytest.mark.parametrize("kind", ["", *TEMPLATES])
def test_every_template_is_clean(home, kind):
    create_game(home / "games/mine", template=kind)
    assert lint(Library(), "mine").findings == []


REFUSED = {
    "keyword": (("[accurate]", "[acurate]"), "[acurate]", "Did you mean “accurate”?"),
    "keyword with a number": (("[Burst(1)]", "[Brust(1)]"), "Brust", "Did you mean “burst”?"),
    "keyword that is named once": (
        ("[accurate]", "[stedy]", "modifier: accurate", "modifier: steady"),
        "[stedy]",
        "If “steady” is right, correct the keyword of Launcher. If not, correct the dice, on line 54 of",
    ),
    "the dice": (("modifier: accurate", "modifier: acurate"), "modifier:", "Did you mean “accurate”?"),
    "no brackets": (("[Burst(1)]", "[Burst 1]"), "Burst 1", "write “Burst(1)”"),
    "ones": ((FUMBLE, f"{FUMBLE}        re-roll: ones\n"), "ones", "write “roll = 1”"),
    "misses": ((FUMBLE, f"{FUMBLE}        re-roll: misses\n"), "misses", "write “yes”"),
    "range in words": (("damage: d6}", "damage: 1 to 6}"), "1 to 6", "Did you mean d6?"),
}


@pytest.mark.parametrize("slip", REFUSED)
def test_an_error_blames_the_line_with_the_slip(edited, slip):
    changes, blamed, remedy = REFUSED[slip]
    finding, line = only_finding(edited(*changes))
    assert finding.severity == "error"
    assert remedy in finding.message
    assert blamed in line


def test_a_doubted_weapon_warns_only_the_units_that_have_it(edited):
    matchmaker = Matchmaker(edited("damage: d6}", "damage: 1-6}").game("mine"))
    assert matchmaker.strike([Pick("ironclads")], [Pick("colonel")]).warnings == []


def test_a_range_in_a_what_if_is_doubted(edited):
    fighter = Matchmaker(edited().game("mine")).fighter(Pick("riflemen", what_if={"damage": "1-6"}))
    assert fighter.warnings == ("Damage: “1-6” is worked out as a subtraction, not rolled. Did you mean d6?",)


@pytest.mark.parametrize("text", ["d6", "2d6-1", "d6-d3", "3", "-", "(1-6)"])
def test_a_sound_roll_is_not_doubted(text):
    assert doubt_about_roll(text) == ""


def card_of(library, unit):
    return " ".join(pages(cards_pdf(roster_of(library, unit, game="mine")).data)[0].text.split())


def test_a_card_has_a_dash_for_none_and_says_a_weapons_keywords_only_under_its_modes(edited):
    library = edited("wounds: 10, armor: 3", "wounds: 10, armor: -")
    card = card_of(library, "landship")
    assert "0+" not in card
    assert "7+" not in card
    assert card.count("Launcher") == 2
    unit = evaluate_unit(library.game("mine"), "landship").units[0]
    assert unit.stats["armor"] == 7
    assert [stat.value for stat in summarise(unit).stats[-2:]] == ["–", "–"]


def test_a_card_counts_a_lone_weapon_among_several_models(edited):
    library = edited("has: {repeater: models}", "has: {repeater: 1}")
    assert "Repeater ×1" in card_of(library, "ironclads")
    assert "Repeater ×1" not in card_of(library, "colonel")


def test_an_export_has_a_row_for_each_mode(edited):
    summary = summarise(evaluate_unit(edited().game("mine"), "landship").units[0])
    rows = {row.name: row.cells for row in summary.tables[0].rows}
    assert rows["Launcher (Piercing) ×2"] == ("48″", "1", "8", "2", "d6")
