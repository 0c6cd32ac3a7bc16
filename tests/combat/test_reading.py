"""A community game's units as fighters. The data is made up, and is spelt as the community's is."""

from dataclasses import replace
from functools import partial
from itertools import count

import pytest

from armybuilder.combat import Matchmaker, Pick, Referee
from armybuilder.library import Library
from armybuilder.rules import Army, InputError, bind, edits, evaluate
from armybuilder.storage.companions.reader import with_companion
from armybuilder.storage.lists.reader import TypedList
from armybuilder.storage.lists.writer import write_list
from tests.battlescribe.xml_data import write_game

TENTH, ELEVENTH, SIGMAR = "sys-352e-adc2-7639-d6a9", "sys-352e-adc2-7639-d610", "e51d-b1a3-75fc-dc3g"
CATEGORIES = (
    "Configuration",
    "Infantry",
    "Vehicle",
    "Monster",
    "Titanic",
    "High Guard",
    "WARD (5+)",
    "CHAMPION",
)
IDS = (f"id-{number}" for number in count())


def profile(name, kind, **cells):
    columns = [{"name": key, "typeId": key, "value": value} for key, value in cells.items()]
    return {"id": next(IDS), "name": name, "typeName": kind, "characteristics": columns}


def body(**cells):
    return profile("Body", "Unit", **{"T": 4, "SV": "4+", "W": 1} | cells)


def gun(name="Gun", **cells):
    usual = {"Range": '24"', "A": 1, "BS": "4+", "S": 4, "AP": 0, "D": 1, "Keywords": "-"}
    return profile(name, "Ranged Weapons", **usual | cells)


def blade():
    return profile("Blade", "Melee Weapons", Range="Melee", A=1, WS="4+", S=4, AP=0, D=1, Keywords="")


def ability(text, name="Knack"):
    return profile(name, "Abilities", Description=text)


def entry(name, kind, *contents, number=1, rules=(), tags=()):
    """`contents` are its profiles, and the entries that it must have."""
    least = {"id": next(IDS), "type": "min", "value": number, "field": "selections", "scope": "parent"}
    return {
        "id": next(IDS),
        "name": name,
        "type": kind,
        "import": True,
        "constraints": [] if kind == "unit" else [least],
        "profiles": [each for each in contents if "typeName" in each],
        "selectionEntries": [each for each in contents if "typeName" not in each],
        "rules": [{"id": next(IDS), "name": rule, "description": "Its text."} for rule in rules],
        "categoryLinks": [{"id": next(IDS), "targetId": tag, "primary": tag == tags[0]} for tag in tags],
    }


def option(*profiles, **more):
    return entry(profiles[0]["name"], "upgrade", *profiles, **more)


def squad(*contents, name="Squad", weapons=None, number=6, stats=None, **more):
    arms = [option(each) for each in weapons or (gun(), blade())]
    model = entry("Trooper", "model", stats or body(), *arms, number=number)
    return entry(name, "unit", model, *contents, **more)


class Table:
    """An army with one of each unit."""

    def __init__(self, folder, units, system, companions=None):
        top = {
            "id": system,
            "name": "Made up",
            "categoryEntries": [{"id": name, "name": name} for name in CATEGORIES],
            "forceEntries": [
                {"id": "army", "name": "Army", "categoryLinks": [{"id": "s", "targetId": "Configuration"}]}
            ],
        }
        write_game(folder, top, {"id": "faction", "name": "Faction", "selectionEntries": list(units)})
        self.game = Library([folder]).game("Made up")
        if companions:
            self.game = with_companion(self.game, system, [companions])
        self.army = edits.add_force(self.game, Army(self.game.id), "faction", "army")
        for unit in units:
            self.army = edits.add(self.army, edits.new_unit(self.game, self.army, unit["id"]))
        self.ids = [unit.id for unit in self.army.units]

    @property
    def matchmaker(self):
        return Matchmaker(self.game)

    def pick(self, at=0):
        return Pick(self.army.units[at], self.army)

    def fighter(self, at=0):
        return self.matchmaker.fighter(self.pick(at))

    def readings(self, at=0):
        return self.matchmaker.readings(evaluate(self.game, self.army).units[at])

    def damage(self, by=0, at=-1, **settings):
        strike = self.matchmaker.strike([self.pick(by)], [self.pick(at)], settings)
        return pytest.approx(strike.odds().expected_damage)


@pytest.fixture
def table(tmp_path):
    return lambda *units, system=TENTH, **more: Table(tmp_path / next(IDS), units, system, **more)


def wall(*contents, name="Wall", **more):
    """Six plain shots do it 6 × ½ × ½ × ½ damage."""
    return squad(*contents, name=name, number=1, **{"stats": body(W=60)} | more)


def test_each_weapon_is_counted_by_the_models_that_carry_it(table):
    sergeant = entry("Sergeant", "model", body(), option(gun("Pistol"), number=2), option(blade()))
    fighter = table(squad(sergeant)).fighter()
    assert {weapon.name: weapon.count for weapon in fighter.weapons} == {"Gun": 6, "Blade": 7, "Pistol": 2}


def test_a_weapon_that_the_unit_buys_is_handed_to_one_model(table):
    fighter = table(squad(option(gun("Mortar")))).fighter()
    assert [(group.models, group.carries[-1]) for group in fighter.groups] == [(5, 0), (1, 1)]


@pytest.mark.parametrize("system", [TENTH, ELEVENTH])
@pytest.mark.parametrize(("keywords", "swings"), [("", 1), ("Extra Attacks", 3)])
def test_a_model_fights_with_one_of_its_like_weapons(table, system, keywords, swings):
    claw = profile("Claw", "Melee Weapons", Range="Melee", A=1, WS="4+", S=4, AP=0, D=1, Keywords=keywords)
    walker = entry("Walker", "model", body(), option(claw, number=3), option(gun(), number=2))
    game = table(entry("Walkers", "unit", walker), wall(), system=system)
    assert game.damage(phase="melee") == swings / 8
    assert game.damage(phase="shooting") == 2 / 8


def test_models_that_the_data_calls_upgrades_are_models(table):
    fighter = table(entry("Mob", "unit", entry("Runt", "upgrade", body(), option(gun()), number=4))).fighter()
    assert [(group.models, group.carries) for group in fighter.groups] == [(4, (1,))]


def test_the_arithmetic_says_when_a_critical_sets_the_number(table):
    game = table(squad(weapons=[gun(S=2, Keywords="Anti-Infantry 4+")]), wall(tags=["Infantry"]))
    (share,) = game.matchmaker.strike([game.pick(0)], [game.pick(1)], {}).shares()
    assert "but a critical, on 4+, always passes" in str(share.arithmetic)


def test_the_commonest_models_fall_first(table):
    unit = entry("Mob", "unit", entry("Boss", "model", body(W=3)), entry("Runt", "model", body(), number=4))
    groups = table(unit).fighter().groups
    assert [(group.name, group.wounds, group.unlike) for group in groups] == [
        ("Runt", 1, False),
        ("Boss", 3, True),
    ]


def test_profiles_are_read_after_their_modifiers(table):
    sharpened = gun() | {"modifiers": [{"type": "increment", "field": "A", "value": 1}]}
    assert table(squad(weapons=[sharpened]), wall()).damage() == 1.5


@pytest.mark.parametrize(
    ("cells", "stat", "value"),
    [
        ({"A": "2d6+2"}, "attacks", "2D6+2"),
        ({"D": "D3+0"}, "damage", "D3"),
        ({"BS": "3"}, "skill", 3),
        ({"AP": "‑2"}, "ap", -2),
        ({"BS": "N/A", "Keywords": "TORRENT"}, "torrent", 1),
        ({"Keywords": "**Twin Linked**"}, "twin-linked", 1),
        ({"Keywords": "Heavy,\u00a0^^Sustained\u00a0Hits D3^^"}, "sustained-hits", "D3"),
    ],
)
def test_values_are_read_as_people_type_them(table, cells, stat, value):
    assert table(squad(weapons=[gun(**cells)])).fighter().weapons[0][stat] == value


@pytest.mark.parametrize("cells", [{"S": "*"}, {"S": "D"}, {"A": ""}, {"D": "-"}, {"BS": "N/A"}, {"AP": "1"}])
def test_a_value_that_cannot_be_read_leaves_its_weapon_out_by_name(table, cells):
    fighter = table(squad(weapons=[gun("Oddity", **cells), gun()])).fighter()
    assert [weapon.name for weapon in fighter.weapons] == ["Gun"]
    assert "Oddity" in fighter.not_modelled
    assert fighter.warnings[0].startswith(f"Oddity is left out. Its {next(iter(cells))} is")


def test_a_model_that_cannot_be_read_is_refused(table):
    with pytest.raises(InputError, match=r"Squad cannot fight.*Its T is “\?”"):
        table(squad(stats=body(T="?"))).fighter()


def test_keywords_are_listed_truthfully(table):
    (weapon,) = table(squad(weapons=[gun(Keywords="Blast, Precision, Hazardous, Wobbly")])).fighter().weapons
    assert weapon.modelled == ("Blast",)
    assert weapon.not_modelled == ("Precision", "Hazardous", "Wobbly")


@pytest.mark.parametrize(
    ("keyword", "tag", "damage"),
    [
        ("Anti Vehicle 2+", "Vehicle", 1.25),
        ("Anti-Vehicle 2+", "Infantry", 0.75),
        ("Anti-Monster/Vehicle 2+", "Monster", 1.25),
        ("Lethal Hits: non-MONSTER/VEHICLE", "Infantry", 1),
        ("Lethal Hits: non-MONSTER/VEHICLE", "Vehicle", 0.75),
    ],
)
def test_a_keyword_may_depend_on_the_target(table, keyword, tag, damage):
    target = wall(tags=[tag], stats=body(W=60, InSv=""))
    assert table(squad(weapons=[gun(Keywords=keyword)]), target, system=ELEVENTH).damage() == damage


def test_a_model_uses_the_best_mode_of_a_weapon(table):
    modes = entry("Coil", "upgrade", gun("➤ Coil - low"), gun("➤ Coil - high", A=2))
    game = table(entry("Squad", "unit", entry("Trooper", "model", body(), modes, number=6)), wall())
    assert game.damage() == 1.5
    strike = game.matchmaker.strike([game.pick(0)], [game.pick(1)], weapons=["➤ Coil - low"])
    assert strike.odds().expected_damage == pytest.approx(0.75)


@pytest.mark.parametrize(("second", "shooting", "melee"), [("3+", 0.5, 0.5), ("3+ (Ranged)", 0.5, 0.75)])
def test_a_second_save_may_stand_in_a_column(table, second, shooting, melee):
    game = table(squad(), wall(stats=body(W=60, InSv=second)), system=ELEVENTH)
    assert game.damage() == shooting
    assert game.damage(phase="melee") == melee


@pytest.mark.parametrize(
    ("text", "effect", "on"),
    [
        ("This model has a 5+ invulnerable save.", "Invulnerable save 5+", True),
        ("Models in this unit have the Feel No Pain 6+ ability", "Feel No Pain 6+", True),
        ("Each time this model makes a melee attack, add 1 to the Hit roll.", "+1 to hit, in melee", True),
        (
            "Each time this model makes an attack that targets a Swarm unit, re-roll a Wound roll of 1.",
            "Re-roll wounds of 1 against Swarm",
            True,
        ),
        (
            "Each time this model makes an attack that targets a Soggy unit, add 1 to the Wound roll.",
            "+1 to wound",
            False,
        ),
        (
            "This model's weapons have the [ANTI-SWARM 2+] and [ANTI-BEAST 4+] abilities.",
            "Anti 2+ against Swarm and Anti 4+ against Beast",
            True,
        ),
        (
            "While this model has 1-3 wounds remaining, each time this model makes an attack, "
            "subtract 1 from the Hit roll.",
            "−1 to hit, with 3 or fewer wounds left",
            True,
        ),
        ("Toss a coin. This model has a 2+ invulnerable save.", "Invulnerable save 2+", False),
        ("The bearer has the Stealth ability.", "Stealth", False),
    ],
)
def test_common_wordings_are_read_beside_their_text(table, text, effect, on):
    (reading,) = table(wall(ability(text))).readings()
    assert reading.text == text
    assert reading.effect == effect
    assert reading.on == on


@pytest.mark.parametrize(
    "text",
    [
        "This model has the Feel No Pain 4+ ability against custard.",
        'While a friendly unit is within 6" of this model, models in that unit have a 4+ invulnerable save.',
        "Each time this model makes an attack, if a Critical Hit is scored, add 1 to the Wound roll.",
        "No model in this unit has a 4+ invulnerable save.",
    ],
)
def test_a_fragment_is_not_read(table, text):
    game = table(wall(ability(text)))
    assert not game.readings()
    assert game.fighter().not_modelled == ("Knack",)


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Each time an attack targets this unit, subtract 1 from the Hit roll.", 1),
        ("Each time a melee attack targets this unit, subtract 1 from the Wound roll.", 1.5),
        (
            "Each time an attack is allocated to this model, "
            "subtract 5 from the Damage characteristic of that attack.",
            0.75,
        ),
        (
            "Each time an attack is allocated to this model, "
            "subtract 1 from that attack’s Damage characteristic.",
            0.75,
        ),
    ],
)
def test_a_defence_changes_the_odds(table, text, damage):
    assert table(squad(weapons=[gun(D=2)]), wall(ability(text))).damage() == damage


def test_a_linked_rule_holds_unless_it_may_be_conditional(table):
    assert table(squad(), wall(rules=["Feel No Pain 4+"])).damage() == 0.375
    assert table(squad(), wall(rules=["Feel No Pain"])).damage() == 0.75
    assert table(squad(), wall(entry("Kit", "upgrade", rules=["Feel No Pain 4+"]))).damage() == 0.75
    assert table(squad(), wall(ability("At dusk it gains Stealth."), rules=["Stealth"])).damage() == 0.75


def test_a_leader_helps_only_the_unit_that_it_leads(table):
    text = (
        "While this model is leading a unit, "
        "each time a model in that unit makes an attack, add 1 to the Hit roll."
    )
    game = table(squad(), wall(ability(text), name="Captain", weapons=[blade()]), wall())
    assert game.damage() == 0.75
    assert game.damage(by=1, phase="melee") == 0.125
    game.army = edits.attach(game.army, game.ids[1], game.ids[0])
    assert game.damage() == 1


def test_a_leader_that_is_named_as_a_target_shields_its_unit(table):
    text = "While this model is leading a unit, models in that unit have a 2+ invulnerable save."
    game = table(squad(), wall(), wall(ability(text), name="Captain"))
    strike = game.matchmaker.strike([game.pick(0)], [game.pick(1), game.pick(2)])
    assert strike.odds().expected_damage == pytest.approx(0.25)


def test_a_units_own_save_is_not_its_leaders(table):
    own = ability("Models in this unit have a 4+ invulnerable save.", name="Invulnerable Save")
    game = table(squad(own), wall(name="Captain"))
    game.army = edits.attach(game.army, game.ids[1], game.ids[0])
    fighter = game.fighter()
    assert [fighter.value(group, "invulnerable") for group in fighter.groups] == [4, 0]


def test_a_save_may_be_for_a_named_model_or_for_all_but_it(table):
    def saves(text):
        unit = squad(entry("Dog", "model", body()), ability(text, name="Invulnerable Save"))
        fighter = table(unit).fighter()
        return [fighter.value(group, "invulnerable") for group in fighter.groups]

    assert saves("Dog has a 4+ invulnerable save.") == [0, 4]
    assert saves("Models in this unit (excluding the Dog) have a 4+ invulnerable save.") == [4, 0]


def test_switches_and_effects_change_the_odds_and_are_saved(table):
    text = "If this unit is cross, each time a model in this unit makes an attack, add 1 to the Wound roll."
    game = table(squad(ability(text)), wall())
    assert game.fighter().not_modelled == ("Knack",)
    game.army = edits.switch_ability(game.army, game.ids[0], game.readings()[0].id, True)
    assert game.damage() == 1
    game.army = edits.set_effect(game.army, None, "hit-plus-1", True)
    game.army = edits.set_effect(game.army, game.ids[1], "feel-no-pain-4", True)
    assert game.damage() == 2 / 3
    saved = TypedList(write_list(game.game, game.army))
    assert bind(game.game, saved.army) == replace(game.army, faction=bind(game.game, saved.army).faction)
    plain = edits.set_effect(bind(game.game, saved.army), None, "hit-plus-1", False)
    assert "hit-plus-1" not in write_list(game.game, plain, saved)


@pytest.mark.parametrize("system", [TENTH, ELEVENTH, SIGMAR])
def test_the_dice_read_all_that_the_companion_can_give(table, system):
    game = table(system=system).game
    reading = game.companion.reading
    meanings = [wording.meaning for phrase in reading.phrases.values() for wording in phrase]
    given = {id for each in (*meanings, *(e.meaning for e in reading.effects)) for id in each.gives}
    assert given <= dict(game.duel.dice.labels).keys()
    assert [target.name for target in Matchmaker(game).typical_targets()][::2] == [
        "Horde",
        "Elite",
        "Monster",
    ]


def test_an_unknown_effect_is_warned_of(table):
    game = table(squad())
    game.army = edits.set_effect(game.army, None, "lethal-hit", True)
    assert "Did you mean “lethal-hits”?" in game.fighter().warnings[0]


def warband(*contents, name="Warband", keywords="-", **more):
    axe = profile("Axe", "Melee Weapon", Atk=2, Hit="4+", Wnd="4+", Rnd="-", Dmg=1, Ability=keywords)
    champion = option(profile("Champion", "Ability (Passive)", Effect="It swings once more."))
    models = entry("Chief", "model", option(axe), champion), entry("Kin", "model", option(axe), number=3)
    return entry(name, "unit", profile(name, "Unit", Health=20, Save="-"), *models, *contents, **more)


def test_only_the_champion_has_one_more_attack_and_a_category_gives_a_ward(table):
    game = table(
        warband(tags=["Infantry", "CHAMPION"]), warband(name="Foe", tags=["WARD (5+)"]), system=SIGMAR
    )
    assert game.damage(phase="melee") == 9 / 4 * 2 / 3


def test_the_damaged_profile_of_several_models_is_switched_by_hand(table):
    text = "While this unit has 9 or more damage points, the Attacks characteristic of its **Axe** is 1."
    game = table(
        warband(profile("Worn", "Ability (Passive)", Effect=text)), warband(name="Foe"), system=SIGMAR
    )
    game.army = edits.switch_ability(game.army, game.ids[0], "worn", True)
    assert game.damage(phase="melee") == 5 / 4


@pytest.mark.parametrize(
    ("more", "damage"), [("", 2), (" This ability also affects Companion weapons.", 8 / 3)]
)
def test_a_bonus_reaches_a_companion_only_if_it_says_so(table, more, damage):
    keen = profile("Keen", "Ability (Passive)", Effect=f"Add 1 to hit rolls for this unit's attacks.{more}")
    game = table(warband(keen, keywords="Companion"), warband(name="Foe"), system=SIGMAR)
    assert game.damage(phase="melee") == damage


def test_duels_the_referee_and_battles_work(table):
    game = table(squad(), squad(name="Rivals"), entry("Banner", "unit", ability("It flutters.")))
    duel = game.matchmaker.duel(game.pick(0), game.pick(1))
    assert 0.5 < duel.odds().outcome.first < 0.8  # they are alike, and the first shoots first
    assert Referee.start(duel).next_turn().turns[0].lines
    versus = game.matchmaker.versus(game.army, game.army)
    fighting = game.matchmaker.fighting_units(evaluate(game.game, game.army))
    assert [unit.name for unit in fighting] == ["Squad", "Rivals"]
    assert any(warning.startswith("Banner has no profile") for warning in versus.warnings)


def test_a_duel_has_every_phase_unless_one_is_set(table):
    game = table(squad(number=1), squad(name="Brawler", number=1, weapons=[blade()]))
    duel = partial(game.matchmaker.duel, game.pick(0), game.pick(1))
    kill = 1 / 8
    turn = 1 - (1 - kill) ** 2
    assert duel(rounds=1).odds().outcome.first == pytest.approx(turn)
    assert duel(rounds=1).odds().outcome.second == pytest.approx((1 - turn) * kill)
    assert "Movement (each turn has shooting and then melee)" in duel().not_modelled
    assert duel({"phase": "shooting"}, rounds=1).odds().outcome.first == pytest.approx(kill)
    assert duel({"phase": "shooting"}).odds().outcome.second == 0


def test_the_referee_rolls_each_phase(table):
    game = table(squad(), wall())
    lines = "\n".join(
        Referee.start(game.matchmaker.duel(game.pick(0), game.pick(1))).next_turn().turns[0].lines
    )
    assert lines.index("Gun, To hit") < lines.index("Blade, To hit")


def test_a_fight_too_large_to_solve_still_has_every_phase(table):
    game = table(squad(), wall(stats=body(W=700), weapons=[gun(A=0)]))
    odds = game.matchmaker.duel(game.pick(0), game.pick(1), rounds=1).estimate(2000)
    assert sum(n * chance for n, chance in odds.second.left.items()) == pytest.approx(698.5, abs=0.1)


WORN = (
    "While this model has 1-3 wounds remaining, "
    "each time this model makes an attack, subtract 1 from the Hit roll."
)


@pytest.mark.parametrize(("left", "damage"), [(None, 1 / 8), (4, 1 / 8), (3, 1 / 12), (1, 1 / 12)])
def test_a_damaged_profile_follows_the_wounds_left(table, left, damage):
    game = table(wall(ability(WORN), name="Tank", stats=body(W=9)), wall())
    tank = replace(game.pick(0), left=left)
    assert game.matchmaker.strike([tank], [game.pick(1)]).odds().expected_damage == pytest.approx(damage)
    duel = game.matchmaker.duel(tank, game.pick(1), {"phase": "shooting"}, rounds=1)
    assert duel.odds().second.left[59] == pytest.approx(damage)


def test_a_profile_is_damaged_in_the_course_of_a_duel(table):
    tank = wall(ability(WORN), name="Tank", stats=body(W=4), weapons=[gun()])
    game = table(wall(weapons=[gun()]), tank)
    odds = game.matchmaker.duel(game.pick(0), game.pick(1), rounds=1).odds()
    assert odds.first.left[59] == pytest.approx(7 / 8 / 8 + 1 / 8 / 12)


@pytest.mark.parametrize(("left", "attacks"), [(12, 2), (11, 1)])
def test_a_damaged_profile_may_count_the_wounds_lost(table, left, attacks):
    text = "While this unit has 9 or more damage points, the Attacks characteristic of its **Axe** is 1."
    axe = profile("Axe", "Melee Weapon", Atk=2, Hit="4+", Wnd="4+", Rnd="-", Dmg=1, Ability="-")
    parts = profile("Giant", "Unit", Health=20, Save="-"), profile("Worn", "Ability (Passive)", Effect=text)
    game = table(entry("Giant", "unit", *parts, option(axe)), warband(), system=SIGMAR)
    strike = game.matchmaker.strike([replace(game.pick(0), left=left)], [game.pick(1)], {"phase": "melee"})
    assert strike.odds().expected_damage == pytest.approx(attacks / 4)


def test_a_random_strength_is_rolled_with_each_roll_to_wound(table):
    game = table(squad(weapons=[gun(S="D6+1")]), wall())
    wounds = (1 + 2 + 3 + 4 + 4 + 4) / 36  # for Strengths of 2 to 7, against a Toughness of 4
    assert game.damage() == 6 / 2 * wounds / 2
    strike = game.matchmaker.strike([game.pick(0)], [game.pick(1)], {"wound": 1})
    assert strike.odds().expected_damage == pytest.approx(6 / 2 * (wounds + 1 / 6) / 2)
    assert strike.estimate(4000).expected_damage == pytest.approx(1, abs=0.06)
    assert str(strike.shares()[0].arithmetic[2]).startswith("To wound depends on Strength, which is 1d6 + 1")


def test_a_weapon_uses_only_its_best_crit(table):
    game = table(warband(keywords="Crit (Auto-wound)"), warband(name="Foe"), system=SIGMAR)
    game.army = edits.set_effect(game.army, game.ids[0], "crit-two-hits", True)
    both = game.matchmaker.strike([game.pick(0)], [game.pick(1)], {"phase": "melee", "wound": -1})
    assert both.odds().expected_damage == pytest.approx(9 * (1 / 6 + 2 / 6 * 2 / 6))
    (choice,) = both.choices
    assert "Crit (Auto-wound) does most to this target, so Crit (2 Hits) is not used" in choice
    easy = game.matchmaker.strike([game.pick(0)], [game.pick(1)], {"phase": "melee", "wound": 1})
    assert easy.odds().expected_damage == pytest.approx(9 * 4 / 6 * 4 / 6)


def test_a_switch_that_matches_nothing_is_warned_of(table):
    game = table(squad(ability("This model has a 5+ invulnerable save.")))
    game.army = edits.switch_ability(game.army, game.ids[0], "knack", False)
    assert game.fighter().warnings == ()
    game.army = edits.switch_ability(game.army, game.ids[0], "knacks", True)
    assert "Squad has no ability “knacks”" in game.fighter().warnings[0]


def test_a_detachments_rules_are_listed_as_not_modelled(table):
    host = entry("Night Host", "upgrade", rules=["Dark Oath"])
    game = table(squad(), entry("Detachment", "unit", host, tags=["Configuration"]))
    assert game.fighter().not_modelled == ("Night Host (Dark Oath)",)


def reasons(game, **settings):
    (share,) = game.matchmaker.strike([game.pick(0)], [game.pick(1)], settings).shares()
    return [line.itemised for line in share.arithmetic if line.terms]


def test_the_arithmetic_reads_as_a_player_would_say_it(table):
    units = squad(weapons=[gun(S=5, AP=-1, Keywords="Heavy")]), wall(rules=["Stealth"])
    assert reasons(table(*units), stationary=1, cover=1, wound=1) == [
        "Skill 4+, Heavy and Stationary +1, Stealth −1",
        "Strength 5 against Toughness 4, +1 to wound",
        "Save 4+, AP −1, Cover bonus +1",
    ]
    units = squad(weapons=[gun(AP=-3)]), wall(stats=body(W=60, InSv="5+"))
    assert reasons(table(*units, system=ELEVENTH), cover=1) == [
        "Skill 4+, In cover −1",
        "Strength 4 against Toughness 4",
        "Invulnerable save 5+",
    ]
    foe = entry("Foe", "unit", profile("Foe", "Unit", Health=9, Save="3+"))
    axe = profile("Axe", "Melee Weapon", Atk=2, Hit="4+", Wnd="3+", Rnd="1", Dmg=1, Ability="-")
    game = table(entry("Ogre", "unit", *foe["profiles"], option(axe)), foe, system=SIGMAR)
    assert reasons(game, phase="melee", hit=1) == ["Hit 4+, +1 to hit", "Wound 3+", "Save 3+, Rend −1"]


DICE = """
stats: {models: {default: 1}, hull: {default: 1}}
weapon-stats: {shots: {}, burst: {default: 0}}
duel:
  models: models
  wounds: hull
  attack: {attacks-each: shots + burst, steps: [{name: Hit, roll: d6, at-least: 4}], damage: 1}
"""
READING = """
system: cars
reading:
  wounds: hull
  models: {Car: {columns: {Hull: hull}}}
  weapons: {Gun: {columns: {Shots: shots, Special: {phrase: keyword}}}}
  phrases:
    keyword:
      "burst {N}": {gives: {burst: N}}
"""


def own_game(table, tmp_path, reading):
    (tmp_path / "mine/cars/dice").mkdir(parents=True)
    (tmp_path / "mine/cars/dice/game.yaml").write_text(DICE)
    (tmp_path / "mine/cars/companion.yaml").write_text(reading)
    car = entry(
        "Car", "unit", profile("Car", "Car", Hull=9), profile("Gun", "Gun", Shots=2, Special="Burst 3")
    )
    return table(car, system="cars", companions=tmp_path / "mine")


def test_a_user_can_give_another_game_dice(table, tmp_path):
    assert own_game(table, tmp_path, READING).damage() == 2.5


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{burst: N}", "{bursts: N}", "There is no stat “bursts”. Did you mean “burst”?"),
        ("burst {N}", "burst", "there is no {N} or {dice} here"),
        ("burst {N}", "(burst {N}", "lacks a “)”"),
        ("burst {N}", "{keyword} {N}", "go round in a circle"),
        ("phrase: keyword", "phrase: keywords", "There is no phrase “keywords”"),
    ],
)
def test_a_faulty_reading_is_left_out_with_its_place_and_cause(table, tmp_path, old, new, cause):
    game = own_game(table, tmp_path, READING.replace(old, new)).game
    assert game.duel is None
    assert cause in game.doubts[-1].cause
    assert "companion.yaml" in game.doubts[-1].cause
