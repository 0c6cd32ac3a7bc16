"""Battles at the table, in the games that we ship. Typed dice make each result plain arithmetic."""

import pytest

from armybuilder.battle_files import BattleFile
from armybuilder.combat import Matchmaker, Pick
from armybuilder.play import BattleMap, BrokenRule, Order, line_up
from armybuilder.play.table.foresight import attack_odds, chance_to_pass, next_to_act, orders_for
from armybuilder.play.table.orders import candidates, first_target
from armybuilder.play.table.scene import Scene

NEXT = {"next": "yes"}


def unit(id, name, *options, **more):
    return {"unit": id, "name": name, "options": list(options), **more}


def ruling(name, **words):
    return {"unit": name, "referee": words} if name else {"referee": words}


def piece(battle, name):
    return battle.board.find(name)


def told(battle):
    return "\n".join(line for turn in range(1, battle.board.turn + 1) for line in battle.log(turn))


def odds_of(battle, name, **words):
    return attack_odds(battle.ground.book, battle.board, Order(name, words))


class TestFuryStorm:
    RAIN, COLD, HEAT, WINDSTORM, THUNDERSTORM, FOG = range(1, 7)

    @pytest.fixture
    def fury(self, table):
        """The first army leads. Rifles are ten models of Aim 4, Speed 6 and Armor 5."""

        def fury(weather, *turns):
            first = {
                "faction": "calipsum-directorate",
                "units": [unit("rifle-squad", "Rifles"), unit("command-post", "Staff")],
            }
            second = {"faction": "calipsum-directorate", "units": [unit("rifle-squad", "Raiders")]}
            opening = {**NEXT, "dice": [weather, *([2] if weather == self.FOG else []), 6, 1]}
            return table("fury-storm", first, second, [opening, *turns[0]], *turns[1:])

        return fury

    def test_the_weather_and_the_lead_are_rolled_and_a_tie_is_rolled_again(self, table):
        armies = [{"faction": "calipsum-directorate", "units": [unit("rifle-squad", name)]} for name in "AB"]
        battle = table("fury-storm", *armies, [{**NEXT, "dice": [6, 3, 4, 4, 2, 5]}])
        assert battle.board.marks["weather"] == "fog"
        assert battle.board.marks["fog"] == 3
        assert "Second army won the roll" in told(battle)

    def test_the_lead_takes_each_phase_first_and_changes_every_turn(self, fury):
        moves = [{"unit": "Rifles", "move": 1}, {"unit": "Raiders", "move": 1}]
        assert piece(fury(self.RAIN, moves, moves[::-1]), "Rifles").mark("moved") == 1
        with pytest.raises(BrokenRule, match="It is now Movement: First army") as broken:
            fury(self.RAIN, moves, moves)
        assert (broken.value.turn, broken.value.unit) == (2, "Raiders")

    def test_a_shot_uses_the_typed_dice_and_they_are_kept(self, fury):
        dice = [6] * 3 + [1] * 17 + [1, 1, 6]
        battle = fury(self.COLD, [{"unit": "Rifles", "attack": "Raiders", "distance": 18, "dice": dice}])
        assert piece(battle, "Raiders").left == 8
        assert battle.orders()[-1].dice == tuple(dice)
        assert 'Rifles attacked Raiders from 18".' in told(battle)

    @pytest.mark.parametrize(
        ("order", "why"),
        [
            ({"attack": "Raiders"}, "Shoot needs “distance”"),
            ({"attack": "Raiders", "distance": 37}, "out of range"),
            ({"attack": "Staff", "distance": 3}, "not an enemy"),
            ({"attack": "Raiders", "distance": "far"}, "Distance must be a number"),
            ({"attack": "Raiders", "distance": 3, "weapon": "Bow"}, "no weapon “Bow”"),
            ({"attack": "Raiders", "distance": 3, "dice": [7]}, "cannot show 7"),
            ({"atack": "Raiders"}, "Did you mean “attack”"),
            ({"attack": "Raiders", "move": 3}, "separate orders"),
            ({"move": 13}, 'at most 12"'),
            ({"move": 3, "dice": [1]}, "rolls no dice|rolls 0 dice"),
            ({"take-aim": "Staff"}, "does not have Take Aim"),
        ],
    )
    def test_a_broken_order_names_its_rule(self, fury, order, why):
        with pytest.raises(BrokenRule, match=why):
            fury(self.COLD, [{"unit": "Rifles", **order}])

    @pytest.mark.parametrize(("weather", "turns"), [(RAIN, 1), (COLD, 6)])
    def test_a_winded_unit_has_half_speed_until_it_recovers(self, fury, weather, turns):
        run, again = [{"unit": "Rifles", "move": 10}], [{"unit": "Rifles", "move": 7}]
        with pytest.raises(BrokenRule, match='at most 6"'):
            fury(weather, run, *[[]] * (turns - 1), again)
        assert "Rifles got its breath back." in told(fury(weather, run, *[[]] * turns, again))

    def test_the_cold_is_counted_as_six_turns(self, fury):
        assert piece(fury(self.COLD, [{"unit": "Rifles", "move": 10}]), "Rifles").mark("breathless") == 6

    def test_the_heat_is_told_and_marked_from_the_fifth_turn(self, fury):
        assert "heat." not in told(fury(self.HEAT, [], [], [], []))
        battle = fury(self.HEAT, [], [], [], [], [NEXT])
        assert battle.log(5) == ["Every unit was winded by the heat."]
        assert all(each.mark("overheated") for each in battle.board.pieces)

    @pytest.mark.parametrize(
        ("settings", "dice", "weather"),
        [({}, [1], "rain"), ({"weather": "rolled"}, [2], "cold"), ({"weather": "clear"}, [], "clear")],
    )
    def test_the_weather_is_rolled_unless_one_is_chosen(self, table, settings, dice, weather):
        armies = [{"faction": "calipsum-directorate", "units": [unit("rifle-squad", name)]} for name in "AB"]
        battle = table("fury-storm", *armies, [{**NEXT, "dice": [*dice, 6, 1]}], settings=settings)
        assert battle.board.marks["weather"] == weather
        assert odds_of(battle, "A", attack="B", distance="18").target.expected_damage > 0

    def test_the_log_names_what_the_end_of_a_turn_skips(self, fury):
        battle = fury(self.RAIN, [{"unit": "Rifles", "move": 1}], [])
        assert battle.log(1)[-1] == "The players skipped Movement (Second army) and Attack."

    def test_nothing_passes_over_a_storm(self, fury):
        shot = {"unit": "Rifles", "attack": "Raiders", "distance": 18}
        for turns in ([[], []], [[shot]]):
            with pytest.raises(BrokenRule, match="Storm cannot be skipped"):
                fury(self.THUNDERSTORM, *turns)
        assert fury(self.THUNDERSTORM, [{"next": "skip"}, shot], []).board.turn == 2

    def test_an_order_is_offered_for_a_unit_that_it_could_be_for(self, library):
        game = library.game("fury-storm")
        lists = [library.open(path).army for path in library.examples(game.id)]
        passed_over = 0
        for army in lists:
            battle = BattleFile.new(game, line_up(game, [army, lists[0]], BattleMap())).battle
            battle = battle.give(Order("", NEXT, (1, 6, 1)))
            book, board = battle.ground.book, battle.board
            for each in board.living(0):
                scene = Scene(book, board, each)
                for rule in (
                    o.rule for o in orders_for(book, board, each) if o.rule.target and not o.why_not
                ):
                    target = first_target(scene, rule)
                    assert not battle.why_not(Order(each.name, {rule.id: target.name}))
                    passed_over += target is not candidates(scene, rule)[0]
        assert passed_over

    def test_one_model_is_not_models(self, fury):
        with pytest.raises(BrokenRule, match=r"has only 1 model\."):
            fury(self.THUNDERSTORM, [ruling("Raiders", left=1), {"unit": "Raiders", "blast": 2}])

    def test_double_time_within_three_inches_does_not_wind_but_stops_its_fire(self, fury):
        assert not piece(fury(self.RAIN, [{"unit": "Rifles", "move": 9}]), "Rifles").mark("winded")
        with pytest.raises(BrokenRule, match="double-timed"):
            fury(
                self.RAIN,
                [{"unit": "Rifles", "move": 9}, {"unit": "Rifles", "attack": "Raiders", "distance": 6}],
            )

    def test_a_windstorm_shortens_double_time(self, fury):
        with pytest.raises(BrokenRule, match='at most 9"'):
            fury(self.WINDSTORM, [{"unit": "Rifles", "move": 10}])

    def test_a_pinned_unit_has_good_cover_and_is_worse_for_one_turn(self, fury):
        def needs(*turns):
            battle = fury(self.COLD, *turns)
            shot = odds_of(battle, "Rifles", attack="Raiders", distance="6", cover="good")
            return shot.arithmetic[0].terms[-1], shot.arithmetic[1].terms[-1]

        moved, pinned = {"unit": "Raiders", "move": 2}, {"unit": "Raiders", "pin": "yes"}
        assert needs([moved]) == (("bad cover", 1), ("enemy Armor", -5))
        assert needs([moved, pinned]) == (("good cover", 2), ("enemy Armor", -5))
        assert needs([pinned], [])[1] == ("enemy Armor", -4)
        assert needs([pinned], [], [])[1] == ("enemy Armor", -5)

    def test_a_storm_has_three_blasts_a_turn(self, fury):
        blast = {"unit": "Raiders", "blast": 2, "dice": [6, 1, 6]}  # Power 12 against Armor 5 takes two 6s
        assert piece(fury(self.THUNDERSTORM, [blast] * 3, [blast]), "Raiders").left == 6
        with pytest.raises(BrokenRule, match="All three blasts"):
            fury(self.THUNDERSTORM, [blast] * 4)
        with pytest.raises(BrokenRule, match="belongs to Storm"):
            fury(self.RAIN, [blast])

    @pytest.mark.parametrize(("die", "aim"), [(1, 3), (20, 4)])
    def test_an_order_counts_only_if_its_morale_test_is_passed(self, fury, die, aim):
        battle = fury(self.COLD, [{"unit": "Staff", "take-aim": "Rifles", "dice": [die]}])
        assert odds_of(battle, "Rifles", attack="Raiders", distance="18").arithmetic[0].terms == (
            ("Aim", aim),
        )

    def test_the_chance_of_a_morale_test_is_known_beforehand(self, fury):
        battle = fury(self.COLD, [])
        chance = chance_to_pass(battle.ground.book, battle.board, Order("Staff", {"take-aim": "Rifles"}))
        assert chance == pytest.approx(piece(battle, "Staff")["morale"] / 20)

    def test_a_limited_ability_runs_out(self, table):
        first = {"faction": "calipsum-directorate", "units": [unit("marshals-crawler", "Crawler")]}
        second = {"faction": "calipsum-directorate", "units": [unit("rifle-squad", "Raiders")]}
        mission = {"unit": "Crawler", "fire-mission": "Raiders", "dice": [1, 2, 1, 1]}
        turn = [{**NEXT, "dice": [1, 6, 1]}, mission]
        assert piece(table("fury-storm", first, second, turn), "Raiders").left == 8
        with pytest.raises(BrokenRule, match="no use of Fire Mission left"):
            table("fury-storm", first, second, turn, [mission])

    @pytest.mark.parametrize(("weather", "name"), [(RAIN, "rain"), (HEAT, "heat")])
    def test_its_odds_are_those_of_the_games_one_attack(self, library, fury, weather, name):
        ours = odds_of(fury(weather, []), "Rifles", attack="Raiders", distance="22").target
        picks = [Pick("rifle-squad")]
        theirs = Matchmaker(library.game("fury-storm")).strike(
            picks, picks, {"distance": 22, "weather": name}
        )
        assert ours.damage == pytest.approx(theirs.odds().damage)

    def test_the_fog_is_the_one_that_was_rolled(self, fury):
        foggy = odds_of(fury(self.FOG, []), "Rifles", attack="Raiders", distance="22").target
        rainy = odds_of(fury(self.RAIN, []), "Rifles", attack="Raiders", distance="22").target
        assert foggy.damage == pytest.approx(rainy.damage)


class TestDicePool:
    @pytest.fixture
    def pool(self, table):
        def design(name, **more):
            dice = {"initiative": 1, "accuracy": 2, "damage": 1, "soak": 2, "morale": 1, "range": 2, **more}
            return {"unit": "custom", "name": name, "options": dice}

        def pool(*turns):
            return table("dice-pool", [design("Guard", veterancy=1), design("Levy")], [design("Foe")], *turns)

        return pool

    @staticmethod
    def order(name, id, **more):
        return {"unit": name, id: "yes", **more}

    @pytest.mark.parametrize("id", ["engage", "fire", "assault", "maneuver", "take"])
    def test_most_orders_cannot_be_repeated(self, pool, id):
        given = [self.order("Guard", id)]
        with pytest.raises(BrokenRule, match="cannot be repeated"):
            pool(given, given)
        assert piece(pool(given, [], given), "Guard").mark("order") == id

    @pytest.mark.parametrize("id", ["patrol", "melee", "overwatch"])
    def test_three_can(self, pool, id):
        given = [self.order("Guard", id)]
        assert piece(pool([self.order("Guard", "engage")], given, given), "Guard").mark("order") == id

    def test_a_unit_has_one_order_and_patrol_only_follows_engage(self, pool):
        with pytest.raises(BrokenRule, match=r"already had its order \(Fire\)"):
            pool([self.order("Guard", "fire"), self.order("Guard", "take")])
        with pytest.raises(BrokenRule, match="only follow Engage"):
            pool([self.order("Guard", "fire")], [self.order("Guard", "patrol")])

    def test_linked_units_share_an_order_that_each_may_take(self, pool):
        linked = self.order("Guard", "fire", **{"with": ["Levy"]})
        assert piece(pool([linked]), "Levy").mark("order") == "fire"
        with pytest.raises(BrokenRule, match="Levy had Fire last round"):
            pool([self.order("Levy", "fire")], [linked])

    def test_entrenchment_grows_to_its_soak_and_is_left_by_moving(self, pool):
        take, hold = [self.order("Levy", "take")], [self.order("Levy", "hold")]
        assert piece(pool(take, hold, [], hold), "Levy").mark("entrenched") == 2
        leaving = [self.order("Levy", "maneuver"), {"unit": "Levy", "move": 9}]
        assert piece(pool(take, leaving), "Levy").mark("entrenched") == 0
        battle = pool(take, [self.order("Foe", "fire"), {**NEXT, "dice": [1, 2, 3]}])
        assert "3d6" in odds_of(battle, "Foe", attack="Levy", distance="6").arithmetic[-1].result

    @pytest.mark.parametrize(("id", "reach"), [("fire", 12), ("overwatch", 18), ("assault", 0)])
    def test_its_order_says_how_far_it_attacks(self, pool, id, reach):
        def attack(distance):
            return pool([self.order("Levy", id), {"unit": "Levy", "attack": "Foe", "distance": distance}])

        assert f"Levy, Accuracy: {3 if id == 'assault' else 2}d6" in told(attack(reach))
        with pytest.raises(BrokenRule, match=f'reaches {reach}"'):
            attack(reach + 1)

    def test_veterancy_is_saved_up_and_spent_on_any_pool(self, pool):
        attack = {"unit": "Guard", "attack": "Foe", "distance": 6, "accuracy-dice": 1, "damage-dice": 2}
        third = [self.order("Guard", "fire"), {"unit": "Guard", "hasten": 1}, {**NEXT, "dice": [6, 6, 1, 1]}]
        battle = pool([], [], [], [*third, {**attack, "dice": [6, 1, 1, 6, 1, 1, 6, 6]}])
        assert piece(battle, "Guard").mark("score") == 12
        assert "Guard, Accuracy: 3d6" in told(battle)
        assert "Guard, Damage: 3d6" in told(battle)
        assert piece(battle, "Guard").mark("saved") == 0
        with pytest.raises(BrokenRule, match="takes 3 Veterancy saved, and Guard has 1"):
            pool([self.order("Guard", "fire"), attack])

    def test_the_target_spends_its_own_on_soak_and_morale(self, pool):
        attack = {"unit": "Foe", "attack": "Guard", "distance": 6, "soak-dice": 1, "morale-dice": 1}
        dice = [6, 1, 6, 1, 1, 1, 1, 6]  # one wound gets through, and only the borrowed die holds
        battle = pool([], [self.order("Foe", "fire"), {**attack, "dice": dice}])
        assert piece(battle, "Guard").left == 1
        assert piece(battle, "Guard").mark("saved") == 0

    def test_its_wounds_are_told_before_it_breaks(self, pool):
        attack = {"unit": "Foe", "attack": "Levy", "distance": 6, "dice": [6, 1, 6, 1, 1, 1]}
        log = pool([self.order("Foe", "fire"), attack]).log(1)
        assert log[0] == "Guard had 1 Veterancy die to hand."
        assert log[-5:-1] == [
            "Levy lost 1 (Wounds 2 → 1).",
            "Levy, Morale: d6 rolled 1; 0 at 4+.",
            "Levy broke.",
            "Levy left the field (Wounds 1 → 0).",
        ]

    def test_equal_initiative_strikes_at_once_and_both_may_fall(self, pool):
        orders = [self.order("Levy", "fire"), self.order("Foe", "fire"), {**NEXT, "dice": [1, 3, 3]}]
        blow = [6, 6, 6, 6, 1, 1]
        battle = pool([*orders, {"unit": "Levy", "attack": "Foe", "distance": 6, "dice": blow * 2}])
        assert piece(battle, "Levy").left == 0
        assert battle.verdict == "First army has won"


class TestRankAndFile:
    @pytest.fixture
    def ranks(self, table):
        def ranks(*turns):
            french = {
                "faction": "french",
                "units": [unit("sir-kaelen", "Kaelen"), unit("french-pikemen", "Pikes")],
            }
            north = {"faction": "skald-born", "units": [unit("reaver-host", "Reavers")]}
            return table("raskoll-ranks", french, north, *turns)

        return ranks

    CHARGE = {"unit": "Reavers", "charge": "Pikes", "distance": 5, "flank": "yes"}  # noqa: RUF012

    def fight(self, ranks, *before):
        """The Pikes lose 7, deal nothing, and roll 4 for Morale."""
        test = {"unit": "Pikes", "morale": "yes", "dice": [2, 2]}
        return [
            *before,
            self.CHARGE,
            self.blow("Reavers", "Pikes", 7),
            self.blow("Pikes", "Reavers", 0),
            test,
        ]

    @staticmethod
    def blow(name, target, hits, size=12, order="attack"):
        return {"unit": name, order: target, "dice": [6] * hits + [1] * (size - hits)}

    @pytest.fixture
    def melee(self, table):
        """Twelve to a regiment, but for the ten Bows and the ten Line."""

        def melee(*turns):
            pikes = [unit("french-pikemen", name) for name in ("Pikes", "Spears")]
            first = {"faction": "french", "units": [*pikes, unit("arbalesters", "Bows")]}
            sized = [("drone-swarm", "Drones", 12), ("drone-swarm", "Motes", 12), ("purge-line", "Line", 10)]
            units = [{"unit": id, "name": name, "options": {"size": size}} for id, name, size in sized]
            return table("raskoll-ranks", first, {"faction": "dominion", "units": units}, *turns)

        return melee

    @staticmethod
    def charge(name, target):
        return {"unit": name, "charge": target, "distance": 1, "flank": "yes"}

    def test_a_unit_fights_only_those_that_it_is_engaged_with(self, melee):
        charges = [self.charge("Drones", "Pikes"), self.charge("Motes", "Spears")]
        with pytest.raises(BrokenRule, match="Pikes is engaged with Drones, not with Motes"):
            melee([*charges, {"unit": "Pikes", "attack": "Motes"}])
        parted = melee([*charges, {"unit": "Drones", "disengage": "yes"}])
        assert [piece(parted, name).mark("engaged") for name in ("Pikes", "Spears")] == [0, "Motes"]
        assert not piece(parted, "Pikes").mark("flanked")

    def test_the_fallen_are_engaged_with_nobody(self, melee):
        mutual = [self.charge("Drones", "Pikes"), self.charge("Pikes", "Drones")]
        blows = [self.blow("Pikes", "Drones", 12), self.blow("Drones", "Pikes", 2)]
        battle = melee([*mutual, *blows], [self.charge("Pikes", "Motes")])
        assert (piece(battle, "Pikes").left, piece(battle, "Pikes").mark("engaged")) == (10, "Motes")
        assert not piece(melee([*mutual, ruling("Drones", left=0)]), "Pikes").mark("engaged")

    def test_the_referee_engages_only_units_that_there_are(self, melee):
        assert (
            piece(melee([ruling("Pikes", engaged="drones;Motes")]), "Pikes").mark("engaged")
            == "Drones; Motes"
        )
        with pytest.raises(BrokenRule, match="Dornes"):
            melee([ruling("Pikes", engaged="Dornes")])

    def test_morale_is_tested_once_on_the_rounds_wounds(self, melee):
        charges = [self.charge(name, "Pikes") for name in ("Drones", "Motes")]
        blows = [self.blow(name, "Pikes", 5) for name in ("Drones", "Motes")]
        battle = melee([*charges, *blows, {"unit": "Pikes", "morale": "yes", "dice": [4, 4]}], [])
        assert told(battle).count("Pikes tested Morale") == 1
        assert "Pikes tested Morale with Will 1, against 10 Wounds." in told(battle)
        assert "Pikes, attack: 12d6" in told(battle)
        assert (piece(battle, "Pikes").left, piece(battle, "Pikes").mark("nerve")) == (2, "shaken")

    @pytest.mark.parametrize("way", [1, -1])
    def test_the_order_of_the_blows_does_not_matter(self, melee, way):
        volleys = [self.blow("Line", "Bows", 2, 5, "volley"), self.blow("Bows", "Line", 5, 5, "volley")]
        battle = melee(volleys[::way], [])
        assert (piece(battle, "Bows").left, piece(battle, "Line").left) == (8, 5)

    @pytest.mark.parametrize(("hits", "lost"), [((3, 3), 5), ((1, 3), 3), ((0, 3), 2)])
    def test_core_density_takes_one_off_the_rounds_total(self, table, hits, lost):
        names = ("Pikes", "Spears")
        first = {"faction": "french", "units": [unit("french-pikemen", name) for name in names]}
        second = {"faction": "terra-forged", "units": [unit("bedrock-phalanx", "Stones")]}
        blows = [self.blow(name, "Stones", each) for name, each in zip(names, hits, strict=True)]
        battle = table("raskoll-ranks", first, second, [*(self.charge(n, "Stones") for n in names), *blows])
        assert piece(battle, "Stones").mark("suffered") == lost

    def test_northern_fury_lengthens_a_charge(self, ranks):
        reach = 2 * piece(ranks([]), "Reavers")["move"] + 3
        assert "Northern Fury" in told(ranks([{**self.CHARGE, "distance": reach}]))
        with pytest.raises(BrokenRule, match='at most 10"'):
            ranks([{"unit": "Pikes", "charge": "Reavers", "distance": 11}])

    def test_only_engaged_units_fight_and_pikes_brace_to_the_front(self, ranks):
        fight = {"unit": "Pikes", "attack": "Reavers"}
        with pytest.raises(BrokenRule, match="not engaged"):
            ranks([fight])
        assert "Pikes, attack: 14d6" in told(ranks([{**self.CHARGE, "flank": "no"}, fight]))

    def test_pikemen_have_their_commanders_will_while_he_lives(self, ranks):
        assert piece(ranks(self.fight(ranks)), "Pikes").mark("nerve") != "shaken"
        assert piece(ranks(self.fight(ranks, ruling("Kaelen", left=0))), "Pikes").mark("nerve") == "shaken"

    @pytest.mark.parametrize(("dice", "left"), [([3, 2], 12), ([2, 2], 0)])
    def test_a_routing_unit_rallies_or_is_swept(self, ranks, dice, left):
        battle = ranks([ruling("Pikes", nerve="routing"), {"unit": "Pikes", "rally": "yes", "dice": dice}])
        assert piece(battle, "Pikes").left == left

    def test_it_tries_to_rally_even_if_nobody_says_so(self, ranks):
        assert "Pikes tried to Rally." in told(ranks([ruling("Pikes", nerve="routing")], []))


class TestSkirmish:
    @pytest.fixture
    def skirmish(self, table):
        def skirmish(*orders):
            north = {
                "faction": "skald-born",
                "units": [unit("nano-witch-anya", "Anya"), unit("reaver", "Oar")],
            }
            french = {
                "faction": "french",
                "units": [unit("sir-kaelen", "Kaelen"), unit("french-pikeman", "Levy")],
            }
            return table("raskoll-skirmish", north, french, [{**NEXT, "dice": [9, 1]}, *orders])

        return skirmish

    def test_the_players_take_turns_to_activate_each_model_once(self, skirmish):
        anya, oar, kaelen = ({"unit": name, "move": 1} for name in ("Anya", "Oar", "Kaelen"))
        assert "Oar moved" in told(skirmish(anya, kaelen, oar))
        with pytest.raises(BrokenRule, match="for Second army to activate"):
            skirmish(anya, oar)
        with pytest.raises(BrokenRule, match="Anya has already acted"):
            skirmish(anya, kaelen, {"unit": "Anya", "attack": "Kaelen", "distance": 0})

    def test_waiting_ends_an_activation(self, skirmish):
        wait = {"unit": "Anya", "wait": "yes"}
        battle = skirmish({"unit": "Anya", "move": 1}, wait)
        assert [each.name for each in next_to_act(battle.ground.book, battle.board)] == ["Kaelen", "Levy"]
        with pytest.raises(BrokenRule, match="Anya has finished its activation"):
            skirmish(wait, {"unit": "Anya", "move": 1})

    def test_focus_is_spent_only_when_the_player_says(self, skirmish):
        hurt, focus = ruling("Anya", left=1), piece(skirmish(), "Anya").mark("focus")
        attacked = skirmish(hurt, {"unit": "Anya", "attack": "Kaelen", "distance": 0, "dice": [1]})
        assert (piece(attacked, "Anya").left, piece(attacked, "Anya").mark("focus")) == (1, focus)
        healed = skirmish(hurt, {"unit": "Anya", "healing-swarm": "yes"})
        assert (piece(healed, "Anya").left, piece(healed, "Anya").mark("focus")) == (2, focus - 2)
        with pytest.raises(BrokenRule, match="takes 2 Focus, and Anya has 1"):
            skirmish(ruling("Anya", left=1, focus=1), {"unit": "Anya", "healing-swarm": "yes"})

    def test_a_heros_fall_may_panic_the_rest_and_so_end_the_battle(self, skirmish):
        check = {"unit": "Levy", "panic-check": "yes", "dice": [1]}
        with pytest.raises(BrokenRule, match="has just fallen"):
            skirmish(check)
        blow = {"unit": "Oar", "attack": "Kaelen", "distance": 0, "dice": [10]}
        battle = skirmish(ruling("Kaelen", left=1), blow, check)
        assert "Levy fled." in told(battle)
        assert battle.verdict == "First army has won"


class TestRpg:
    @pytest.fixture
    def rpg(self, table):
        def rpg(*turns):
            first = {"faction": "french", "units": [unit("sir-kaelen", "Kaelen")]}
            second = {"faction": "skald-born", "units": [unit("nano-witch-anya", "Anya")]}
            return table(
                "raskoll-rpg", first, second, [{**NEXT, "dice": [4, 4, 1, 9]}, *turns[0]], *turns[1:]
            )

        return rpg

    def test_initiative_is_rolled_once_and_holds_in_every_round(self, rpg):
        with pytest.raises(BrokenRule, match="Anya acts before Kaelen"):
            rpg([], [{"unit": "Kaelen", "move": "yes"}])

    def test_a_character_has_one_major_action(self, rpg):
        battle = rpg([{"unit": "Anya", "move": "yes"}])
        orders = {
            each.rule.id: each.why_not
            for each in orders_for(battle.ground.book, battle.board, piece(battle, "Anya"))
        }
        assert orders["attack"] == "Anya has already had its Major Action (Move) this round."

    def test_nanites_corrupt_and_ten_points_overcome(self, rpg):
        attack = {"unit": "Anya", "attack": "Kaelen", "distance": 20, "dice": [10, 10]}
        assert piece(rpg([attack]), "Kaelen").mark("corruption") == 1
        assert rpg([ruling("Kaelen", corruption=9), attack], []).verdict == "Second army has won"

    def test_a_status_counts_until_it_is_ended(self, rpg):
        full, bleed = piece(rpg([]), "Anya").left, {"unit": "Anya", "suffer": "bleeding"}
        battle = rpg([bleed], [], [{"unit": "Anya", "recover": "bleeding"}], [])
        assert piece(battle, "Anya").left == full - 2
        upright, prone = (
            odds_of(rpg(orders), "Anya", attack="Kaelen", distance="0").target.expected_damage
            for orders in ([], [{"unit": "Kaelen", "suffer": "prone"}])
        )
        assert prone > upright
