"""Slips that would give a wrong number with nothing to show it, each beside what is sound and looks alike."""

import pytest

from armybuilder.combat import Matchmaker, Pick
from armybuilder.library import Library
from armybuilder.rules import evaluate_unit
from armybuilder.workshop.lint.review import lint

GAME = """\
name: Mud
currencies: {points: 500}
stats:
  models: {default: 1}
  wounds: {default: 1}
  skill: {default: 4, suffix: +}
  armor: {default: 5, suffix: +}
weapon-stats:
  shots: {default: 1}
  ap: {name: AP, default: 0}
  damage: {default: 1}
slots:
  troops: {max: 6}
duel:
  models: models
  wounds: wounds
  conditions: {cover: {type: flag}}
  attack:
    attacks-each: shots
    steps:
      - {name: To hit, roll: d6, at-least: skill}
      - {name: Armor, save: yes, roll: d6 - ap, at-least: armor}
    damage: damage
weapons:
  rifle: {stats: {shots: 2, ap: 1, damage: 2}}
  club: {stats: {shots: 3}}
units:
  guards: {slot: troops, cost: 100, stats: {models: 5, wounds: 2, skill: 3, armor: 4}, has: {rifle: models}}
  ogres: {slot: troops, cost: 90, stats: {models: 6, wounds: 3, skill: 5, armor: 3}, has: {club: models}}
"""
DAMAGE, SIDE = "    damage: damage\n", "  models: models\n  wounds: wounds\n"
NO_DAMAGE, NO_AP = (DAMAGE, ""), ("d6 - ap", "d6")
POOL = (SIDE, "  strength: wounds\n")
UNDER = ("at-least: skill", "at-most: skill")
PLAIN_SKILL = ("default: 4, suffix: +", "default: 4")
TURN = "turn:\n  phases: {act: {}}\n  orders: {shoot: {do: {when: ap, say: It pierces.}}}\n"


def hit(more):
    return "at-least: skill", f"at-least: skill, {more}"


def hit_roll(roll):
    return "To hit, roll: d6", f"To hit, roll: {roll}"


def in_duel(line):
    return "  attack:\n", f"  {line}\n  attack:\n"


def section(text):
    return "weapons:\n", f"{text}\nweapons:\n"


def ability(text):
    return *section(f"abilities:\n  marksman: {text}"), "{rifle: models", "{marksman: 1, rifle: models"


@pytest.fixture
def edited(home):
    """The game, with each text of `changes` replaced by the next."""

    def edited(*changes):
        text = GAME
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        (home / "games/mud").mkdir(parents=True)
        (home / "games/mud/game.yaml").write_text(text, encoding="utf-8")
        return Library()

    return edited


# The changes, what the line that is blamed says, and part of the message.
DOUBTED = {
    "no damage": (NO_DAMAGE, "attack:", "as in “damage: damage”"),
    "no AP": (NO_AP, "attack:", "“not-modelled: AP”"),
    "two unread": ((*NO_AP, *in_duel("not-modelled: Cold")), "attack:", "“not-modelled: [Cold, AP]”"),
    "damage by wounds": (("damage: damage", "damage: wounds"), "attack:", "differ in Damage"),
    "unread dice": (
        (*NO_DAMAGE, "damage: {default", "damage: {type: text, default", "damage: 2", "damage: d3"),
        "attack:",
        "differ in Damage",
    ),
    "unread in a mode": (
        (*NO_AP, "ap: 1, damage: 2}", "damage: 2}, modes: {slug: {stats: {ap: 1}}, shot: {}}"),
        "attack:",
        "differ in AP",
    ),
    "only printed": ((*NO_AP, *section("card: {weapon-stats: [ap]}")), "attack:", "differ in AP"),
    "something else left out": ((*NO_DAMAGE, *in_duel("not-modelled: Damage to walls")), "attack:", "Damage"),
    "unread wounds": ((SIDE, "  models: models\n"), "models: models", "“wounds: wounds”"),
    "squad as one model": (POOL, "strength:", "the 5 models of Guards can take only 2 damage"),
    "lone squad as one model": (
        (*POOL, "models: 5", "models: 1", "models: 6", "models: 3"),
        "strength:",
        "“models: models” and “wounds: wounds”",
    ),
    "swapped": ((SIDE, "  models: wounds\n  wounds: models\n"), "wounds: models", "“models: models” and"),
    "wounds of all": (("wounds: wounds", "wounds: models * wounds"), "models * wounds", "Leave it out"),
    "hit under": (UNDER, "To hit", "Write “at-least”"),
    "hit under, typed": ((*UNDER, *PLAIN_SKILL, "skill: 3", "skill: 3+"), "To hit", "printed like 3+"),
    "hit under, marked": ((*UNDER, "4, suffix: +", "4, better: lower"), "To hit", "“better: lower”"),
    "hit over, marked": (("4, suffix: +", "4, better: higher"), "To hit", "Write “at-most”"),
    "save under": (("at-least: armor", "at-most: armor"), "name: Armor", "Write “at-least”"),
    "save under, AP added": (("- ap, at-least", "+ ap, at-most"), "name: Armor", "Write “at-least”"),
    "morale under": (in_duel("morale: {roll: d6, at-most: skill}"), "morale:", "Write “at-least”"),
    "critical of 1": (hit("critical: 1"), "To hit", "always passes, such as 6"),
    "fumble of 6": (hit("fumble: 6"), "To hit", "always fails, such as 1"),
    "critical of 2 on two dice": ((*hit_roll("2d6"), *hit("critical: 2")), "To hit", "such as 12"),
    "fumble of 1, rolling under": ((*hit("fumble: 1"), *UNDER, *PLAIN_SKILL), "To hit", "1 or more"),
    "save of 0": (("armor: 3", "armor: 0"), "armor: 0", "For no save, write 7"),
    "save of 0 by default": (("default: 5", "default: 0", ", armor: 3", ""), "default: 0", "“when: armor”"),
    "no save as 0": (("default: 5", "default: 5, none: 0", "armor: 3", "armor: -"), "none: 0", "write 7"),
    "cover off the save": (("d6 - ap", "d6 - ap - cover"), "name: Armor", "makes “Armor” harder"),
    "cover onto the hit": (hit_roll("d6 + 2 * enemy(cover)"), "To hit", "makes “To hit” easier"),
    "bonus to the need": (ability("{add: {skill: 1}, reminder: +1 to hit.}"), "marksman", "write -1"),
    "paid to be worse": (ability("{cost: 5, add: {skill: +1}}"), "marksman", "write -1"),
}


@pytest.mark.parametrize("slip", DOUBTED)
def test_a_slip_is_doubted_once_at_its_line_and_in_the_odds(edited, slip):
    changes, blamed, said = DOUBTED[slip]
    library = edited(*changes)
    (finding,) = lint(library, "mud").findings
    assert finding.severity == "warning"
    assert said in finding.message
    assert blamed in finding.file.read_text(encoding="utf-8").splitlines()[finding.line - 1]
    strike = Matchmaker(library.game("mud")).strike([Pick("guards")], [Pick("ogres")])
    assert any(finding.message in warning for warning in strike.warnings)


SOUND = {
    "the game itself": (),
    "left out": (*NO_AP, *in_duel("not-modelled: AP")),
    "left out with more": (*NO_AP, *in_duel("not-modelled: [Cold, AP and blasts (for now)]")),
    "the same for all": (*NO_AP, "ap: 1, ", ""),
    "read by a price": (*NO_AP, "rifle: {", "rifle: {cost: 2 * ap, "),
    "read by a stat": (*NO_AP, "damage: {default: 1}", "damage: {formula: 1 + ap}"),
    "read by a value": (*in_duel("values: {pierce: ap}"), "d6 - ap", "d6 - pierce"),
    "read by the turn": (*NO_AP, *section(TURN)),
    "words": ("  shots: {", "  kind: {type: text}\n  shots: {", "shots: 3", "shots: 3, kind: Blunt"),
    "wounds of the unit": (*POOL, "wounds: 2", "wounds: 5", "wounds: 3", "wounds: 18"),
    "wounds of the unit, said": (SIDE, "  strength: (wounds)\n"),
    "lone models": (*POOL, "models: 5", "models: 1", "models: 6", "models: 1"),
    "wounds shared out": ("wounds: wounds", "wounds: 'max(1, wounds // models)'"),
    "roll under": (*UNDER, *PLAIN_SKILL),
    "roll under, said": ("at-least: skill", "at-most: (skill)"),
    "roll under, marked": (*UNDER, "4, suffix: +", "4, suffix: +, better: higher"),
    "roll under, turned round": ("at-least: skill", "at-most: 7 - skill"),
    "a roll not made": in_duel("morale: {roll: d6, at-most: skill - 1}"),
    "the enemy's number": ("at-least: skill", "at-least: enemy(skill)"),
    "usual critical": hit("critical: 6, fumble: 1"),
    "wide critical": hit("critical: 2"),
    "sure critical, said": hit("critical: (1)"),
    "critical of 1, rolling under": (*hit("critical: 1, fumble: 6"), *UNDER, *PLAIN_SKILL),
    "fumble of 6 on two dice": (*hit_roll("2d6"), *hit("fumble: 6")),
    "fumble of 6 on a die that explodes": (*hit_roll("d6!"), *hit("fumble: 6")),
    "save of 1": ("armor: 3", "armor: 1"),
    "save of 0, said": ("armor: 3", "armor: (0)"),
    "save of 0, not taken": ("armor: 3", "armor: 0", "save: yes", "save: yes, when: armor"),
    "default of 0, unused": ("default: 5", "default: 0"),
    "save of 0, always replaced": ("armor: 4", "armor: 0", *ability("{set: {armor: 4}}")),
    "cover": ("d6 - ap", "d6 - ap + cover", *hit_roll("d6 - enemy(cover)")),
    "cover in the need": ("least: armor", "least: armor - cover"),
    "cover as a number": ("{type: flag}", "{min: -2, max: 0}", *hit_roll("d6 + enemy(cover)")),
    "cover, said": ("d6 - ap", "d6 - ap - (cover)"),
    "bonus": ability("{cost: 5, add: {skill: -1}, reminder: +1 to hit.}"),
    "drawback": ability("{cost: -5, add: {skill: 1}, reminder: -1 to hit.}"),
    "trade": ability("{cost: 5, add: {skill: 1, armor: -1}}"),
    "paid for its prose": ability("{cost: 5, add: {skill: 1}, reminder: May fire on the move.}"),
}


@pytest.mark.parametrize("case", SOUND)
def test_what_only_looks_like_a_slip_is_not_doubted(edited, case):
    assert [finding.message for finding in lint(edited(*SOUND[case]), "mud").findings] == []


def test_an_unread_stat_that_is_meant_is_still_listed_with_the_odds(edited):
    matchmaker = Matchmaker(edited(*NO_AP, *in_duel("not-modelled: AP")).game("mud"))
    assert matchmaker.strike([Pick("guards")], [Pick("ogres")]).not_modelled == ["AP"]


def test_what_is_left_out_may_turn_on_a_weapon(edited):
    library = edited(*NO_AP, *in_duel("not-modelled: [{name: Piercing, when: ap}]"))
    matchmaker = Matchmaker(library.game("mud"))
    assert matchmaker.strike([Pick("guards")], [Pick("ogres")]).not_modelled == ["Piercing"]
    assert matchmaker.strike([Pick("ogres")], [Pick("ogres")]).not_modelled == []
    assert not lint(library, "mud").findings


def test_an_unread_stat_does_not_trouble_a_list(edited):
    problems = evaluate_unit(edited(*NO_AP).game("mud"), "guards").problems
    assert "doubtful-catalog" not in [problem.rule for problem in problems]
