"""At the table: what may be done only at once, or only to one unit, and what follows from a ruling."""

import pytest

from armybuilder.play import BrokenRule
from armybuilder.play.table.foresight import army_passed_over
from tests.play.test_table import NEXT, odds_of, piece, ruling, told, unit


def order(name, id, said="yes", *dice, **more):
    return {"unit": name, id: said, **({"dice": dice} if dice else {}), **more}


def blow(name, target, *dice, distance=0, id="attack"):
    return order(name, id, target, *dice, distance=distance)


class TestSkirmish:
    @pytest.fixture
    def skirmish(self, table):
        def skirmish(*orders):
            first = [
                unit("overseer-node", "Node"),
                unit("enforcer", "Gun"),
                unit("construct-knight", "Knight"),
            ]
            second = [unit("jarl", "Jarl"), unit("reaver", "Oar"), unit("rime-hunter", "Bow")]
            return table("raskoll-skirmish", first, second, [{**NEXT, "dice": [9, 1]}, *orders])

        return skirmish

    def test_a_riposte_is_at_once_and_at_the_model_that_missed(self, skirmish):
        missed = [order("Node", "wait"), blow("Jarl", "Knight", 1)]
        riposte = blow("Knight", "Jarl", 1, id="riposte")
        assert piece(skirmish(*missed), "Knight").mark("missed-by") == "Jarl"
        assert "Knight riposted at Jarl." in told(skirmish(*missed, riposte))
        with pytest.raises(BrokenRule, match="It was Jarl that missed Knight, not Oar"):
            skirmish(*missed, {**riposte, "riposte": "Oar"})
        with pytest.raises(BrokenRule, match="Knight reaches"):
            skirmish(*missed, {**riposte, "distance": 9})
        for between in (order("Gun", "wait"), riposte):
            assert not piece(skirmish(*missed, between), "Knight").mark("missed-by")
            with pytest.raises(BrokenRule, match="No melee attack has just missed"):
                skirmish(*missed, between, riposte)

    def test_target_lock_rolls_the_same_attack_again(self, skirmish):
        missed, again = blow("Gun", "Jarl", 1, distance=9), blow("Gun", "Jarl", 10, id="target-lock")
        assert piece(skirmish(missed, again), "Jarl").left == 2
        with pytest.raises(BrokenRule, match="Gun shot at Jarl, not at Oar"):
            skirmish(missed, {**again, "target-lock": "Oar"})
        with pytest.raises(BrokenRule, match="Gun reaches"):
            skirmish(missed, {**again, "distance": 99})

    @pytest.mark.parametrize(
        "done", [order("Gun", "wait"), order("Gun", "move", 1), blow("Gun", "Jarl", 1, distance=9)]
    )
    def test_override_is_for_a_model_that_has_not_activated(self, skirmish, done):
        before = [done, order("Oar", "wait")]
        assert "Knight waited" in told(
            skirmish(*before, order("Node", "override", "Knight"), order("Knight", "wait"))
        )
        with pytest.raises(BrokenRule, match="Gun has already activated"):
            skirmish(*before, order("Node", "override", "Gun"))

    def test_panic_is_checked_before_play_goes_on(self, skirmish):
        fell, checks = (
            ruling("Jarl", left=0),
            [order(name, "panic-check", "yes", 10) for name in ("Oar", "Bow")],
        )
        assert told(skirmish(fell, *checks)).count("checked for panic") == 2
        with pytest.raises(BrokenRule, match="has just fallen"):
            skirmish(fell, order("Node", "wait"), *checks)


class TestRpg:
    @pytest.fixture
    def rpg(self, table):
        def rpg(*turns):
            second = [unit("pike-sergeant", "Pike"), unit("nano-witch-anya", "Anya")]
            opening = {**NEXT, "dice": [1, 10, 6]}
            return table(
                "raskoll-rpg", [unit("sir-kaelen", "Kaelen")], second, [opening, *turns[0]], *turns[1:]
            )

        return rpg

    def test_a_riposte_answers_a_melee_attack_that_has_just_missed(self, rpg):
        missed, riposte = blow("Pike", "Kaelen", 1, 1), order("Kaelen", "riposte", "Pike", 1, 1)
        assert "Pike riposted at Kaelen." in told(rpg([missed, riposte, order("Pike", "riposte", "Kaelen")]))
        with pytest.raises(BrokenRule, match="It was Pike that missed Kaelen, not Anya"):
            rpg([missed, {**riposte, "riposte": "Anya"}])
        hit, spell = blow("Pike", "Kaelen", 10, 10), blow("Anya", "Kaelen", 1, 1)
        for turns in ([[riposte]], [[hit, riposte]], [[missed, spell, riposte]], [[missed], [riposte]]):
            with pytest.raises(BrokenRule, match="No melee attack has just missed Kaelen"):
                rpg(*turns)

    def test_the_unhurt_are_not_healed(self, rpg):
        with pytest.raises(BrokenRule, match="Pike is unhurt"):
            rpg([order("Pike", "act"), order("Anya", "healing-swarm", "Pike")])

    def test_the_unmovable_are_not_knocked_prone(self, table):
        armies = [unit("construct-knight", "Knight")], [unit("sir-kaelen", "Kaelen")]
        assert piece(table("raskoll-rpg", *armies, [order("Knight", "suffer", "confused")]), "Knight").mark(
            "confused"
        )
        with pytest.raises(BrokenRule, match="cannot be knocked prone"):
            table("raskoll-rpg", *armies, [order("Knight", "suffer", "prone")])


class TestFuryStorm:
    @pytest.fixture
    def fury(self, table):
        def fury(*orders):
            first = [unit("rifle-squad", "Rifles"), unit("pathfinders", "Paths")]
            return table(
                "fury-storm", first, [unit("rifle-squad", "Foe")], [{**NEXT, "dice": [2, 6, 1]}, *orders]
            )

        return fury

    def test_being_pinned_does_nothing_for_a_units_own_fire(self, fury):
        moved = [ruling("Rifles", aiming="yes"), order("Rifles", "move", 3)]
        free, pinned = (
            odds_of(fury(*orders), "Rifles", attack="Foe", distance="15").arithmetic
            for orders in (moved, [*moved, order("Rifles", "pin")])
        )
        assert pinned == free
        with pytest.raises(BrokenRule, match="it is static"):
            fury(order("Paths", "move", 3), order("Paths", "pin"), blow("Paths", "Foe", distance=20))

    @pytest.mark.parametrize(("inches", "aim"), [(0, 3), (3, 4)])
    def test_take_aim_needs_a_unit_that_is_still_and_not_just_planted(self, fury, inches, aim):
        battle = fury(ruling("Rifles", aiming="yes", processing="yes"), order("Rifles", "move", inches))
        assert odds_of(battle, "Rifles", attack="Foe", distance="18").arithmetic[0].terms == (("Aim", aim),)


class TestRankAndFile:
    CHARGE = order("Levy", "charge", "Drones", distance=1)

    @pytest.fixture
    def ranks(self, table):
        def ranks(*turns):
            second = [unit("the-arbiter", "Arbiter"), unit("drone-swarm", "Drones")]
            first = [unit("peasant-levy", "Levy"), unit("french-pikemen", "Pikes")]
            return table("raskoll-ranks", first, second, *turns)

        return ranks

    def test_what_follows_a_loss_follows_the_referees_too(self, ranks):
        fell = ruling("Arbiter", left=0)
        battle = ranks([fell, self.CHARGE, order("Levy", "attack", "Drones", *[6] * 10, *[1] * 6)], [])
        assert "only its own Will" in told(battle)
        assert "Drones tested Morale" in told(battle)
        assert "was not undone" in told(ranks([fell, ruling("Arbiter", left=1)]))

    def test_a_unit_routs_deals_nothing_and_rallies_in_the_next_round(self, ranks):
        mauled = order("Drones", "attack", "Levy", *[6] * 4, *[1] * 12)
        routed = [ruling("Levy", nerve="shaken"), self.CHARGE, mauled, order("Levy", "morale", "yes", 1, 1)]
        battle = ranks(routed, [ruling("Drones", left=1), order("Levy", "rally", "yes", 4, 4)])
        assert "Levy routed." in battle.log(1)
        assert "Levy fought Drones." not in battle.log(2)
        assert piece(battle, "Levy").mark("nerve") == "shaken"
        with pytest.raises(BrokenRule, match="Rally"):
            ranks([*routed, order("Levy", "rally")])

    def test_a_unit_that_the_referee_has_steadied_need_not_rally(self, ranks):
        steadied = [ruling("Levy", nerve="routing"), NEXT, ruling("Levy", nerve="steady")]
        assert "tried to Rally" not in told(ranks(steadied, []))

    def test_an_army_whose_blows_are_struck_anyway_is_not_passed_over(self, ranks):
        charged, fought = ranks([self.CHARGE]), ranks([self.CHARGE, order("Levy", "attack", "Drones")])
        assert army_passed_over(charged.ground.book, charged.board) == 1
        assert army_passed_over(fought.ground.book, fought.board) is None


class TestDicePool:
    @pytest.fixture
    def pool(self, table):
        return lambda *turns: table(
            "dice-pool", [unit("old-guard", "Guard")], [unit("lancers", "Foe")], *turns
        )

    def test_the_order_that_the_referee_names_is_the_one_that_cannot_be_repeated(self, pool):
        changed = [order("Guard", "fire"), ruling("Guard", order="assault")]
        assert piece(pool(changed, [order("Guard", "fire")]), "Guard").mark("order") == "fire"
        with pytest.raises(BrokenRule, match="had Assault last round"):
            pool(changed, [order("Guard", "assault")])

    def test_the_referee_may_withdraw_an_order_or_supply_one(self, pool):
        battle = pool([order("Guard", "fire"), ruling("Guard", order="none"), order("Guard", "engage")])
        assert "Guard counted as not having had Fire." in told(battle)
        with pytest.raises(BrokenRule, match=r"already had its order \(Fire\)"):
            pool([NEXT, ruling("Guard", order="fire"), order("Guard", "engage")])
