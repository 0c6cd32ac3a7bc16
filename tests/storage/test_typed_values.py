"""What is typed in a catalog is read right, or named."""

import json

import pytest

from armybuilder.cli.sides import read_side
from armybuilder.combat import Matchmaker
from armybuilder.rules import InputError, evaluate_unit
from tests.homebrew import library_of, messages, roster_of, write_game

STATS = "currencies: {points: 900, gold: {short: gp}}\nstats: {move: {default: 5, suffix: ″}, save: {}}\n"
ARMED = """
stats: {hp: {default: 99}, armor: {default: 3}}
weapon-stats: {ap: {}}
weapons: {gun: {stats: {ap: 2}, tags: sharp}}
abilities: {deadly: {}}
units: {a: {has: [gun, deadly: 3]}, b: {}}
duel:
  strength: hp
"""


def game_of(tmp_path, text):
    return library_of(tmp_path, text).game("border-wars")


def said(game):
    return " ".join(doubt.cause for doubt in game.doubts)


def duel_of(game):
    matchmaker = Matchmaker(game)
    return matchmaker.duel(read_side(matchmaker, "a"), read_side(matchmaker, "b"), rounds=1)


@pytest.mark.parametrize(
    ("typed", "cost"),
    [("15pts", 15), ("15 pts", 15), ("15 Points", 15), ("1,500", 1500), ("2,5", 2.5), ("-", 0), ("free", 0),
     ("10pts + 5 pts", 15), ("(13/26)", 0.5), ("1 500 pts", 1500)],
)  # fmt: skip
def test_a_price_reads_as_it_is_printed(tmp_path, typed, cost):
    game = game_of(tmp_path, f"{STATS}units:\n  ogre:\n    cost: {typed}\n")
    assert evaluate_unit(game, "ogre").costs["points"] == cost
    assert not game.doubts


@pytest.mark.parametrize(
    ("stat", "typed", "value"),
    [("move", "6in", 6), ("move", '6"', 6), ("move", "6”", 6), ("move", "6 inches", 6), ("move", "-", 5),
     ("move", "—", 5), ("save", "4+", 4), ("save", "5++", 5), ("save", "−1", -1), ("move", '4" + 2"', 6)],
)  # fmt: skip
@pytest.mark.parametrize("layout", ["{{{}: {} }}", "\n      {}: {}"])
def test_a_stat_reads_as_it_is_printed(tmp_path, stat, typed, value, layout):
    game = game_of(tmp_path, f"{STATS}units:\n  ogre:\n    stats: {layout.format(stat, typed)}\n")
    assert evaluate_unit(game, "ogre").units[0].stats[stat] == value
    assert not game.doubts


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("units: {ogre: {stats: {move: 2d6}}}", "“2d6” is dice"),
        ("units: {ogre: {stats: {move: 13/15}}}", "“13/15” is worked out as arithmetic"),
        ("units: {ogre: {stats: {move: 4-6}}}", "“4-6” is worked out as arithmetic"),
        ("units: {ogre: {stats: {move: 15cm}}}", "“15cm” is read as 15″, not as centimetres"),
        ('units: {ogre: {stats: {move: 6-24"}}}', '“6-24"” is worked out'),
        ("units: {ogre: {cost: 35pts/50pts}}", "“35pts/50pts” is worked out"),
        ("units: {ogre: {cost: 20/move}}", "write 20 * move"),
        ("units: {ogre: {cost: yes}}", "“yes” is read as 1"),
        ("units: {ogre: {max: 1+}}", "Write “min: 1”"),
        ("units: {ogre: {max: 0-1}}", "Write “min: 0, max: 1”"),
        ("units: {ogre: {}}\nslots: {troops: 1-3}", "“1-3” is read as its name"),
        ("units: {ogre: {cost: 1.500}}", "If you mean 1,500, write 1500"),
        ("units: {ogre: {cost: 15+}}", "“15+” is read as 15 pts"),
        ("units: {ogre: {cost: 3x}}", "“3x” is read as 3"),
        ("units: {ogre: {cost: 3move}}", "write 3 * move"),
        ("units: {ogre: {max: 1-3}}", "“1-3” is worked out"),
        ("units: {ogre: {options: {axe: 2d6}}}", "“2d6” is dice"),
        (
            "units: {ogre: {}}\nweapon-stats: {ap: {}}\nevery-unit: {cost: ap}",
            "outside a weapon it is always 0",
        ),
        ("units: {ogre: {}}\nevery-unit: {max: lots}", "Unknown name “lots”"),
        (
            "units: {ogre: {cost: '1 if era is \"lait\" else 2'}}\nsettings: {era: {choices: [late]}}",
            "never “lait”",
        ),
    ],
)
def test_a_doubtful_value_loads_and_is_named_wherever_it_counts(run, tmp_path, typed, quoted):
    library = library_of(tmp_path, STATS + typed)
    options = ["axe"] if "axe" in typed else []
    assert quoted in " ".join(messages(roster_of(library, ("ogre", options))))
    _, out, _ = run("lint", tmp_path / "border-wars", "--json")
    assert any(quoted in finding["message"] and finding["line"] >= 3 for finding in json.loads(out))


def test_a_list_is_told_only_of_the_doubts_that_it_rests_on(tmp_path):
    library = library_of(tmp_path, "units: {ogre: {cost: 4-6}, wolf: {cost: 5}}")
    assert messages(roster_of(library, "wolf")) == []


@pytest.mark.parametrize("typed", ["currencies: {points: 1.500}", "currencies: {points: {limit: 1.500}}"])
def test_a_point_between_thousands_is_doubted_in_a_limit(tmp_path, typed):
    assert "“1.500” is read as 1.5" in said(game_of(tmp_path, typed))


@pytest.mark.parametrize(
    "name", ["Squad #1", "!Kung Warriors", "!Kung", "Null", "&Co Traders", "Table #2 of 3", "No", "1.10"]
)
def test_prose_is_kept_as_typed(tmp_path, name):
    game = game_of(tmp_path, f"units:\n  ogre:\n    name: {name}\n    reminder: {name}\n")
    assert game.units["ogre"].name == name
    assert game.units["ogre"].reminder == name
    assert not game.doubts


def test_a_comment_after_prose_is_still_a_comment(tmp_path):
    game = game_of(tmp_path, "units:\n  ogre:\n    name: Ogre  # 2 of them\n    cost: 5 #2 per model\n")
    assert game.units["ogre"].name == "Ogre"
    assert not game.doubts


@pytest.mark.parametrize(
    ("typed", "lost"),
    [
        ("name: Team #blue", "#blue"),
        ("name: Squad # 1", "# 1"),
        ("abilities:\n  luck: Use table #2", "#2"),
        ("abilities:\n  luck: !Always first", "!Always"),
        ("card:\n  colour: #8a1c1c", "#8a1c1c"),
    ],
)
def test_text_that_yaml_takes_away_is_named_each_time_that_the_game_loads(tmp_path, typed, lost):
    assert f"“{lost}”" in said(game_of(tmp_path, typed))
    assert f"“{lost}”" in said(game_of(tmp_path, typed))  # now from the cache


def test_a_catalog_that_is_not_unicode_says_how_it_was_read(tmp_path):
    library = library_of(tmp_path, "name: Plain")
    (tmp_path / "border-wars" / "units.yaml").write_bytes("units: {a: {name: Légion}}".encode("cp1252"))
    game = library.game("border-wars")
    assert game.units["a"].name == "Légion"
    assert "Windows-1252" in said(game)


@pytest.mark.parametrize(
    ("shared", "count", "legal"),
    [("max: 3", 3, True), ("max: 3", 4, False), ("unique: yes", 2, False), ("min: 2", 1, False),
     ("when: 0", 1, False), ("not-for: a", 1, False)],
)  # fmt: skip
def test_every_unit_shares_its_limits(tmp_path, shared, count, legal):
    library = library_of(tmp_path, f"every-unit: {{{shared}}}\nunits: {{a: {{cost: 10}}}}")
    assert roster_of(library, {"unit": "a", "count": count}).legal == legal


def test_a_units_own_limit_replaces_the_shared_one(tmp_path):
    library = library_of(tmp_path, "every-unit: {unique: yes}\nunits: {a: {max: 6}}")
    assert roster_of(library, {"unit": "a", "count": 6}).legal


@pytest.mark.parametrize(
    ("has", "carbines"), [("carbine", 5), ("{carbine: 2}", 10), ("{carbine: models}", 5)]
)
def test_what_an_option_has_is_for_each_of_its_per(tmp_path, has, carbines):
    library = library_of(
        tmp_path,
        "stats: {models: {default: 5}}\nweapons: {rifle: {}, carbine: {}}\nunits:\n  a:\n"
        f"    has: {{rifle: models}}\n    options: {{swap: {{per: models, replaces: rifle, has: {has}}}}}",
    )
    weapons = roster_of(library, ("a", ["swap"])).units[0].weapons
    assert [(weapon.id, weapon.count) for weapon in weapons] == [("carbine", carbines)]


def test_an_ability_priced_for_each_model_is_had_once(tmp_path):
    text = "stats: {models: {default: 5}}\nabilities: {sly: {cost: 2}}\n"
    text += "units: {a: {options: {sly: {per: models}}}}"
    roster = roster_of(library_of(tmp_path, text), ("a", ["sly"]))
    assert roster.costs["points"] == 10
    assert messages(roster) == []


def test_a_unique_ability_counts_where_it_is_built_in(tmp_path):
    library = library_of(tmp_path, "abilities: {crown: {unique: yes}}\nunits: {a: {has: crown}}")
    assert roster_of(library, "a").legal
    assert not roster_of(library, "a", "a").legal


def test_a_weapon_is_priced_from_its_own_stats(tmp_path):
    text = "weapon-stats: {power: {}}\nweapons: {axe: {cost: 3 * power, stats: {power: 4}}}\n"
    text += "units: {a: {options: axe}}"
    roster = roster_of(library_of(tmp_path, text), ("a", ["axe"]))
    assert roster.costs["points"] == 12
    assert messages(roster) == []


def test_a_choice_may_be_a_number(tmp_path):
    text = "settings: {level: {choices: [1, 2], default: 2}}\nunits: {a: {cost: 9 if level is 2 else 1}}"
    assert roster_of(library_of(tmp_path, text), "a").costs["points"] == 9


@pytest.mark.parametrize(
    ("attack", "damage"),
    [
        ("{steps: {roll: d6, at-least: 4+}, damage: deadly}", 3 / 2),
        ("{steps: {save: yes, roll: d6 - ap, at-least: armor}}", 4 / 6),
        ("{steps: {save: yes, roll: d6 - enemy(ap), at-least: armor}}", 4 / 6),
        ("{attacks: carried, steps: {save: yes, roll: d6 - sharp, at-least: armor}}", 3 / 6),
        ("{steps: {save: yes, roll: d6, at-least: armor, re-roll-passes: roll = 6}}", 2 / 6 + 1 / 6 * 2 / 6),
        ("{steps: {roll: d6, at-least: 4, re-roll: yes, re-roll-passes: yes}}", 1 / 2),
    ],
)
def test_the_dice_read_what_was_meant(tmp_path, attack, damage):
    duel = duel_of(game_of(tmp_path, f"{ARMED}  attack: {attack}"))
    assert duel.odds().second.expected_left == pytest.approx(99 - damage)
    assert duel.warnings == []


@pytest.mark.parametrize(
    ("attack", "cause"),
    [
        ("{steps: {roll: d6, at-least: 4, critical: yes}}", "takes what the dice must show"),
        ("{damage: 3x}", "“3x” is read as 3"),
        ("{damage: 2d6z}", "The roll “2d6z” is not understood"),
        ("{steps: {roll: d6, at-least: 2d6}}", "“2d6” has dice, where a number is needed"),
        ("{attacks: carried, damage: enemy(ap)}", "the target of an attack uses none"),
        ("{}\n  morale: {roll: d6, at-most: ap}", "only an attack can use it"),
    ],
)
def test_dice_that_are_not_understood_give_lists_but_no_odds(run, tmp_path, attack, cause):
    game = game_of(tmp_path, f"{ARMED}  attack: {attack}")
    with pytest.raises(InputError, match=cause):
        Matchmaker(game)
    assert run("lint", tmp_path / "border-wars")[0] == 1


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("armor: {default: 3}", "armor: {}", "B has no Armor, so the dice read it as 0"),
        (
            "armor: {default: 3}}\nweapon-stats",
            "armor: {default: 3, suffix: +}}\nevery-unit: {stats: {armor: -}}\nweapon-stats",
            "write a number that no die shows",
        ),
        ("at-least: armor", "at-least: armor, re-roll: 1", "write “roll = 1”"),
        ("roll: d6", "roll: 4+", "“4+” has no dice"),
        ("b: {}", "b: {stats: {armor: 13/15}}", "“13/15” is worked out"),
        ("at-least: armor", "at-least: armor, re-roll: roll = 6", "Use “re-roll-passes”"),
    ],
)
def test_odds_say_what_doubtful_thing_they_rest_on(run, tmp_path, old, new, warning):
    text = f"{ARMED}  attack: {{steps: {{save: yes, roll: d6, at-least: armor}}}}".replace(old, new)
    assert warning in " ".join(duel_of(game_of(tmp_path, text)).warnings)
    assert warning in " ".join(run("lint", tmp_path / "border-wars")[1].split())


def test_odds_do_not_rest_on_a_price(tmp_path):
    game = game_of(tmp_path, ARMED.replace("b: {}", "b: {cost: 4-6}") + "  attack: {damage: 1}")
    assert duel_of(game).warnings == []


def test_too_long_a_chain_of_formulas_is_a_fault_of_the_catalog(run, tmp_path):
    chain = "".join(f"  s{n}: {{formula: s{n + 1} + 1}}\n" for n in range(400))
    folder = write_game(tmp_path / "long", f"stats:\n{chain}  s400: {{}}\nunits: {{a: {{cost: s0}}}}")
    status, out, _ = run("lint", folder)
    assert status == 1
    assert "too long a chain of formulas" in " ".join(out.split())


def test_an_ability_prints_with_its_number(run, tmp_path):
    folder = write_game(tmp_path / "mine", f"{ARMED}  attack: {{damage: 1}}")
    (tmp_path / "army.yaml").write_text("game: mine\nunits: [a]")
    assert "Deadly(3)" in run("export", tmp_path / "army.yaml", "--to", "text", "--catalogs", folder)[1]


def test_a_group_may_ask_for_one_or_more(tmp_path):
    library = library_of(tmp_path, "units: {a: {options: {gear: {choose: 1+, options: {axe: 1, bow: 1}}}}}")
    assert roster_of(library, ("a", ["axe", "bow"])).legal
    assert not roster_of(library, "a").legal


def test_a_price_is_no_count(library):
    with pytest.raises(InputError, match="must be a whole number"):
        library.open_text("game: mass-combat\nunits: [{unit: archer, options: {barrage: 10 pts}}]")
