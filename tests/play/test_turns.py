"""The language of turns, in a made-up game; the plain turn; and battles at the table as files."""

import json
import random
import re
from pathlib import Path

import pytest

from armybuilder.battle_files import BattleFile
from armybuilder.combat import Matchmaker, Pick
from armybuilder.library import Library
from armybuilder.play import BattleMap, BrokenRule, Order, line_up
from armybuilder.play.table.foresight import attack_odds, next_to_act, orders_for
from armybuilder.rules import InputError

GAME = """\
stats: {wounds: {default: 2}, skill: {default: 4}, courage: {default: 7}}
weapon-stats: {range: {default: 0}, shots: {default: 1}}
weapons: {bow: {stats: {range: 12, shots: 2}}, sling: {stats: {range: 6}}}
abilities: {salve: {limited: yes}}
units:
  archer: {cost: 1, has: {bow: 1, sling: 1, salve: 1}}
duel:
  models: 1
  wounds: wounds
  settings: {distance: {default: 6}}
  heal: {name: Salve, amount: 1, spend: {salve: 1}}
  attack:
    when: distance <= range
    attacks-each: shots
    steps: [{name: To hit, roll: d6, at-least: skill}]
"""
MANUAL = re.findall(
    r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/turns.md").read_text("utf-8"), re.S
)[0]
ARMIES = [{"units": [{"unit": "archer", "name": name}]} for name in ("Red", "Blue")]
SHOT = {"unit": "Red", "attack": "Blue", "distance": 6}


@pytest.fixture
def made_up(tmp_path):
    def made_up(turn=""):
        (tmp_path / "mine").mkdir(exist_ok=True)
        (tmp_path / "mine" / "game.yaml").write_text(GAME + turn, encoding="utf-8")
        return Library([tmp_path / "mine"])

    return made_up


def play(library, *turns):
    data = {"game": "mine", "armies": ARMIES, "turns": turns[:-1], "this-turn": turns[-1]}
    opened = BattleFile.open_text(library, json.dumps(data))
    if opened.problem:
        raise opened.problem
    return opened


def test_a_game_with_no_turn_attacks_at_will_with_any_weapon_and_distance(made_up):
    battle = play(
        made_up(), [{**SHOT, "weapon": "Sling", "dice": [6]}, {**SHOT, "distance": 9, "dice": [1, 4]}]
    ).battle
    assert battle.verdict == "First army has won"
    assert battle.log(1)[-2:] == [
        "Blue was out of the battle.",
        "First army won the battle: the enemy has no unit left.",
    ]


def test_it_heals_only_when_told_to_and_while_it_has_uses(made_up):
    hurt, heal = {"unit": "Red", "referee": {"left": 1}}, {"unit": "Red", "heal": "yes"}
    assert play(made_up(), [hurt, {**SHOT, "dice": [1, 1, 1]}]).battle.board.find("Red").left == 1
    assert play(made_up(), [hurt, heal]).battle.board.find("Red").left == 2
    with pytest.raises(BrokenRule, match="takes 1 Salve, and Red has 0"):
        play(made_up(), [hurt, heal, heal])


def test_the_manuals_turn_plays_as_it_says(made_up):
    library, aim = made_up(MANUAL), {"unit": "Red", "aim": "yes", "dice": [3, 4]}
    first = [{"next": "yes", "dice": [6, 1]}, aim]

    def unhurt(*turns):
        battle = play(library, *turns).battle
        order = Order("Red", {"attack": "Blue", "distance": "9"})
        return attack_odds(battle.ground.book, battle.board, order).target.damage[0]

    assert unhurt(first) == pytest.approx(1 / 9)
    assert unhurt(first, []) == pytest.approx(1 / 4)
    with pytest.raises(BrokenRule, match="cannot be repeated"):
        play(library, first, [aim])


def test_fire_can_be_split_but_no_weapon_fires_twice(made_up):
    library = made_up(
        "turn: {phases: {war: {}}, orders: {attack: {phase: war, split: yes, target: enemy, "
        "asks: distance, do: {attack: yes}}}}"
    )
    bow = {**SHOT, "weapon": "Bow", "dice": [1, 1]}
    assert play(library, [bow, {**SHOT, "dice": [6]}]).battle.board.find("Blue").left == 1
    with pytest.raises(BrokenRule, match="already used Bow"):
        play(library, [bow, bow])


def test_a_unit_with_no_weapon_is_not_called_on_to_act(made_up, tmp_path):
    made_up(
        "turn: {phases: {war: {}}, orders: {move: {phase: war}, attack: {phase: war, target: enemy, "
        "do: {attack: yes, weapons: range}}}}"
    )
    path = tmp_path / "mine" / "game.yaml"
    path.write_text(path.read_text().replace("units:\n", "units:\n  rock: {cost: 1}\n"))
    armies = [{"units": [{"unit": "rock"}, *ARMIES[0]["units"]]}, ARMIES[1]]
    battle = BattleFile.open_text(
        Library([path.parent]), json.dumps({"game": "mine", "armies": armies})
    ).battle
    book, board = battle.ground.book, battle.board
    assert [each.name for each in next_to_act(book, board)] == ["Red"]
    assert [each.why_not for each in orders_for(book, board, board.find("Rock"))] == [
        "",
        "Rock has no weapon that it can use for Attack.",
    ]


def test_a_hopeless_save_is_not_rolled_and_spilling_damage_is_warded_at_once(made_up, tmp_path):
    made_up()
    path = tmp_path / "mine" / "game.yaml"
    saves = (
        "at-least: skill}, {name: Save, save: yes, roll: d6, at-least: 7}]\n"
        "    excess: spills\n    each-point: {name: Ward, roll: d6, at-least: 5}"
    )
    path.write_text(GAME.replace("at-least: skill}]", saves))
    log = play(Library([path.parent]), [{**SHOT, "weapon": "Bow", "dice": [6, 6, 5, 1]}]).battle.log(1)
    assert log[-3:] == [
        "Bow, To hit: 2d6 rolled 6 6; 2 passed; no Save could pass.",
        "Ward: 2d6 rolled 5 1; 1 passed.",
        "Blue lost 1 (Wounds 2 → 1).",
    ]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("at-most: courage", "at-most: corage", "Did you mean “courage”"),
        ("phase: command", "phase: comand", "Unknown phase “comand”"),
        ("set: {aiming: yes}", "set: {skill: 3}", "Unknown counter “skill”"),
        ("skill: skill - aiming", "courage: 1", "the dice read"),
        ("skill - aiming", "skill - d6", "has dice"),
        ("skill - aiming", "skill - aim", r"write given\(aim\)"),
        ("      target: enemy\n", "", "needs “target: enemy”"),
        ("skill - aiming", "skill - among(aiming)", "units: yes"),
        ("{attack: yes}", "{attack: yes, tally: hurts}", "Unknown counter “hurts”"),
        ("{roll-off: d6}", "{hurt: 1}", "for: everyone"),
    ],
)
def test_a_fault_names_its_line_and_stops_battles_but_not_odds(made_up, old, new, why):
    library = made_up(MANUAL.replace(old, new))
    assert Matchmaker(library.game("mine")).duel(Pick("archer"), Pick("archer")).odds().exact
    with pytest.raises(InputError, match=rf"game\.yaml.*\d+.*{why}"):
        play(library, [])


def test_without_its_game_a_battle_opens_and_says_why_it_cannot_go_on(made_up):
    saved = play(made_up(), [{**SHOT, "dice": [6, 1, 1]}]).text()
    battle = BattleFile.open_text(Library(), saved).battle
    assert battle.board.find("Blue").left == 1
    assert "no longer installed" in battle.why_not(Order("Red", {"attack": "Blue"}))
    assert battle.give(Order("Red", {"salve": "0"}, by_referee=True)).board.find("Red").mark("salve") == 0


def test_the_command_plays_a_file_and_names_a_broken_rule(run, tmp_path):
    armies = [
        {"faction": "calipsum-directorate", "units": [{"unit": "rifle-squad", "name": n}]} for n in "AB"
    ]
    shot = {"unit": "A", "attack": "B", "distance": 18}
    (tmp_path / "b.yaml").write_text(
        json.dumps({"game": "fury-storm", "armies": armies, "turns": [[shot, shot]]})
    )
    status, out, _ = run("play", str(tmp_path / "b.yaml"), "--json")
    assert status == 1
    assert json.loads(out)["problems"] == [
        {"turn": 1, "unit": "A", "message": "A has already had Shoot this turn."}
    ]


@pytest.mark.parametrize(
    "id", ["fury-storm", "dice-pool", "raskoll-ranks", "raskoll-skirmish", "raskoll-rpg"]
)
def test_a_random_battle_is_the_same_when_reopened_and_when_replayed(library, id):
    game, dice = library.game(id), random.Random(4)
    file = BattleFile.new(
        game, line_up(game, [library.open(p).army for p in library.examples(id)[:2]], BattleMap())
    )
    battle, attacks = file.battle, 0
    while battle.board.turn < 3 and not battle.verdict:
        for piece in dice.choices(battle.board.living(), k=3 * len(battle.board.living())):
            able = [
                o.rule
                for o in orders_for(battle.ground.book, battle.board, battle.board.find(piece.name))
                if not o.why_not
            ]
            for rule in dice.sample(able, min(2, len(able))):
                others = battle.board.living(piece.army ^ (rule.target == "enemy"))
                words = {rule.id: dice.choice(others).name if rule.target and others else "yes"}
                words |= {id: dice.choice("0026") for id, ask in rule.asks.items() if ask.required}
                if not battle.why_not(Order(piece.name, words)):
                    battle, attacks = battle.give(Order(piece.name, words)), attacks + rule.attacks
        going_on = Order("", {"next": "yes"})
        battle = battle.end_turn() if battle.why_not(going_on) else battle.give(going_on)
    text = file.text(battle)
    assert attacks > 0
    assert BattleFile.open_text(library, text).battle.moments == battle.moments
    assert (
        BattleFile.open_text(library, text[: text.rindex("\nsaved-with:")]).battle.moments == battle.moments
    )


def test_a_ruling_leaves_the_dice_that_follow_a_loss_to_the_referee(made_up):
    library = made_up(MANUAL + "  after-loss: {for: everyone, hurt: d3}\n")
    battle = play(library, [{"unit": "Red", "referee": {"left": 0}}]).battle
    assert "What follows the loss of Red takes dice, and was left to the referee." in battle.log(1)
    assert battle.board.find("Blue").left == 2
