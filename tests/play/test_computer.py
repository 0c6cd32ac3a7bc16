import pytest

from armybuilder.play import Order
from armybuilder.play.computer import order_for, play_turn
from armybuilder.play.estimate import estimate
from tests.battles import computer_first, computer_second, example_battle, unit

FIELD = "\n".join(["." * 12] * 5)
HQ = unit("Staff", "infantry", "A5", "hq")
FOES = [unit("Foe", "infantry", "F1"), unit("Far", "infantry", "L5", "hq")]


@pytest.mark.parametrize("game", ["mass-combat", "armies-of-honour"])
def test_it_beats_an_army_that_walks_up_and_attacks(library, game):
    battle = example_battle(library, game, lists=(1, 1)).battle
    won = (
        estimate(battle, 10, players=computer_first).first
        + estimate(battle, 10, players=computer_second).second
    )
    assert won / 2 >= 0.7


def test_an_estimate_is_seeded_and_leaves_the_battle_alone(library):
    battle = example_battle(library, "armies-of-honour").battle
    board, odds = battle.board.copy(), estimate(battle, 30, seed=1)
    assert odds == estimate(battle, 30, seed=1)
    assert odds != estimate(battle, 30, seed=2)
    assert battle.board == board


@pytest.mark.parametrize(
    ("actor", "others", "foes", "word"),
    [
        (unit("U", "mage", "A1", "lightning-strike"), [], FOES, "lightning-strike"),
        (unit("U", "mage", "B1", "crystal-shower"), [], FOES, "crystal-shower"),
        (unit("U", "mage", "B1", "blizzard"), [], [*FOES, unit("Too", "infantry", "F2")], "blizzard"),
        (unit("U", "archer", "A1"), [], [unit("Foe", "mage", "I1"), FOES[1]], "barrage"),
        (unit("U", "archer", "A1", "heal"), [unit("Hurt", "infantry", "A3", left=60)], FOES[1:], "heal"),
        (unit("U", "mage", "A1", "construct"), [], FOES, "construct"),
        (unit("U", "infantry", "A1", "expedience"), [], FOES[1:], "then"),
        (unit("U", "infantry", "A1", "analyze"), [], FOES, "analyze"),
    ],
)
def test_it_uses_a_special_where_that_is_plainly_best(fought, actor, others, foes, word):
    battle = fought("mass-combat", FIELD, [actor, *others, HQ], foes)
    assert word in order_for(battle, "U").words


def test_it_spares_its_friends_a_blast(fought):
    friends = [unit(name, "archer", at) for name, at in (("A", "E1"), ("B", "G1"), ("C", "F2"))]
    battle = fought(
        "mass-combat", "\n".join(["." * 12] * 2), [unit("U", "mage", "B1", "fire-blast"), *friends], FOES[:1]
    )
    assert "fire-blast" not in order_for(battle, "U").words


def test_it_galvanizes_a_friend_into_a_second_attack(fought):
    first = [unit("Drums", "infantry", "B2", "galvanize"), unit("Circle", "mage", "B1"), HQ]
    battle = play_turn(
        fought("mass-combat", FIELD, first, [unit("Foe", "infantry", "F1", {"more-numbers": 8}), FOES[1]]), 0
    )
    assert [order.unit for order in battle.orders() if "attack" in order.words] == ["Circle", "Circle"]


def test_it_teleports_to_a_goal_and_away_from_certain_ruin(fought):
    jumper = unit("U", "mage", "A1", "teleport", "hq")
    battle = fought("mass-combat", FIELD, {"goal": ["L1"], "units": [jumper]}, FOES)
    assert play_turn(battle, 0).board.winner == "first"
    mob = [unit(f"Foe {at}", "infantry", at) for at in ("A2", "B1", "B2")]
    assert "teleport" in order_for(fought("mass-combat", FIELD, [jumper], mob), "U").words


def test_it_searches_for_an_enemy_that_is_all_hidden(fought):
    battle = fought("mass-combat", FIELD, [unit("U", "infantry", "A1")], [unit("Lurkers", "scout", "K4")])
    while battle.board.turn < 100 and battle.board.find("Lurkers").hidden:
        battle = play_turn(battle, 0).end_turn().end_turn()
    assert not battle.board.find("Lurkers").hidden


def test_it_finishes_a_turn_that_a_player_began(library):
    battle = example_battle(library, "armies-of-honour").battle
    held = Order(battle.board.pieces[1].name)
    assert order_for(battle.give(held), held.unit) is None
    orders = play_turn(battle.give(held), 0).orders()
    assert orders[0] == held
    assert len(orders) == 6


@pytest.mark.parametrize(
    ("actor", "others", "word"),
    [
        (unit("U", "gatekeeper", "Keep", "longbow"), [], "longbow"),
        (unit("U", "giant", "Keep", "elixir", left=2), [], "elixir"),
        (unit("U", "friar", "Keep"), [unit("Aldric", "king", "Keep", left=2)], "mend"),
        (unit("U", "champion", "Keep"), [unit("Aldric", "king", "Keep")], "bodyguard"),
    ],
)
def test_it_uses_the_house_abilities(fought, actor, others, word):
    battle = fought("armies-of-honour", {"Keep": ["Ford"]}, [actor, *others], [unit("Osric", "king", "Ford")])
    assert word in order_for(battle, "U").words


def test_it_does_not_walk_a_hidden_unit_into_view_for_nothing(fought):
    battle = fought("mass-combat", FIELD, [unit("U", "scout", "A1", "expedience"), HQ], FOES)
    assert battle.give(order_for(battle, "U")).board.find("U").hidden
