"""Orders as players type them."""

import pytest

from armybuilder.output.battles.labels import labels_shown
from armybuilder.output.battles.tokens import short_names
from armybuilder.play import REFEREE, Order
from armybuilder.play.order_text import read_orders, write_order
from armybuilder.play.sent_orders import orders_sent
from armybuilder.rules import InputError
from tests.battles import unit

ROAD = {"Keep": ["Ford"], "Ford": ["Wood"], "Wood": ["Hill"], "Hill": ["Crown and Anchor"]}
FAR_KING = unit("Osric", "king", "Hill")


@pytest.fixture
def zones(fought):
    return lambda first, second: fought("armies-of-honour", ROAD, first, second)


def as_read(battle, line):
    (order,) = orders_sent(line, battle, 0, labels_shown(battle, 0, REFEREE))
    return write_order(order)


def test_orders_are_read_as_players_write_them(zones):
    text = "- rider: Path Ford, wood; attack: Osric; dice 4, 2\n\nSir: Bob: hold.\nWren: far sight Osric\n"
    orders = read_orders(text, ["Sir: Bob", "Sir"])
    assert orders == [
        Order("rider", {"path": "Ford, wood", "attack": "Osric"}, (4, 2)),
        Order("Sir: Bob"),
        Order("Wren", {"far-sight": "Osric"}),
    ]
    assert read_orders("\n".join(map(write_order, orders)), ["Sir: Bob"]) == orders
    battle = zones([unit("Rider", "horseman", "Keep")], [FAR_KING]).give(orders[0]).end_turn()
    assert battle.board.find("Rider").at == "Wood"


@pytest.mark.parametrize("line", ["Rider and so on", "Rider: dice four", "Rider: attack Ann; attack Bob"])
def test_a_line_that_is_not_understood_is_named(line):
    with pytest.raises(InputError) as error:
        read_orders(f"Tom: hold\n{line}")
    assert error.value.line == 2


@pytest.mark.parametrize(
    "line",
    [
        "Rider - move Ford, attack Osric.",
        "Rider: move to Ford and attack Osric",
        "Rider – move Ford; attack Osric",
        "1. **Rider**: moves to Ford, attacks Osric",
        "[*][b]Rider[/b]: move Ford then attack Osric",
        "> Rider: hold\nRider: move [Ford]. Attack Osric.",
        "[s]Rider: hold\nRider: move Wood[/s]\nRider: move Ford, attack Osric",
        "Rider: move Ford, don’t attack Pike, attack Osric",
        "Rider will move to Ford and then attack Osric!",
        "[quote=Bob]Rider: hold[/quote][color=red]Rider[/color]: move [s]Wood[/s] Ford; attack Osric",
        "Orders for turn 3:\n[list]\n~~Rider: hold~~\n`Rider: to Ford, attack Osric`",
        "[spoiler]Rider: move Ford & attack Osric[/spoiler]",
    ],
)
def test_an_order_may_be_worded_loosely(line):
    assert read_orders(line, ["Rider"]) == [Order("Rider", {"move": "Ford", "attack": "Osric"})]


def test_a_path_may_be_written_with_arrows_and_an_item_used():
    orders = read_orders("Rider: path Ford -> Wood then Hill; drink elixir")
    assert orders == [Order("Rider", {"path": "Ford, Wood, Hill", "elixir": "yes"})]


@pytest.fixture
def sent(zones):
    first = [unit("Aldric the Patient", "king", "Keep"), unit("March Riders", "horseman", "Keep")]
    second = [
        unit("The Widow's Clerk", "assassin", "Wood"),
        unit("The Fen Riders", "horseman", "Wood"),
        unit("Fen Pikes", "footman", "Wood"),
        unit("Red Ulf", "king", "Hill", "cloak"),
    ]
    return lambda line: list(orders_sent(line, zones(first, second), 0))


@pytest.mark.parametrize("target", ["Clerk", "The Widow’s Clerk", "widow's clerk"])
def test_a_unit_may_be_called_by_part_of_its_name(sent, target):
    assert sent(f"Aldric: attack {target}") == [Order("Aldric the Patient", {"attack": "The Widow's Clerk"})]


def test_part_of_a_name_is_looked_for_on_the_side_that_it_must_be(sent):
    assert sent("Riders: attack Riders") == [Order("March Riders", {"attack": "The Fen Riders"})]


def test_telling_an_enemy_to_stay_does_not_find_it(sent):
    for zone in ("Hill", "Wood"):
        with pytest.raises(InputError, match="Red Ulf is not a unit of"):
            sent(f"Red Ulf: stay in {zone}")


def test_a_second_move_on_the_grid_and_an_order_copied_as_text_keep_their_sequence():
    order = Order("Rider", {"move": "C3", "attack": "Pike", "then": "B3"})
    assert read_orders("Rider: go to C3, attack Pike, then B3") == [order]
    assert write_order(Order("Rider", {"attack": "Pike", "path": "Ford"})) == "Rider: path Ford; attack Pike"


def test_part_of_a_cloaked_name_finds_nobody(sent):
    assert sent("Aldric: attack Ulf") == [Order("Aldric the Patient", {"attack": "Ulf"})]


@pytest.mark.parametrize(
    "staying",
    ["hold position", "stays", "stay in keep", "hold Keep", "hold, don't attack Clerk", "do not move"],
)
def test_staying_may_be_worded_loosely(sent, staying):
    assert sent(f"March: {staying}") == [Order("March Riders")]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Riders: attack Fen", "fits The Fen Riders and Fen Pikes"),
        ("the: hold", "no unit “the”"),
        ("Widow: hold", "is not a unit of"),
        ("March:", "is empty"),
        pytest.param("March: move" + " " * 1000 + "Ford", "at most 1,000", id="long"),
        ("March: path ,", "say where to"),
        ("March: move from Ford to Wood", "is not in “Ford”"),
        ("March: hold, please", "“please” is not understood"),
        ("March: hold, don't attack unless Clerk moves", "no conditions"),
        ("March: don't move; path Ford", "both to stay and to move"),
        ("March: don't attack Clerk", "is empty"),
        ("March: stay in Ford", "is not in “Ford”"),
        ("March: hold; move Ford", "both to stay and to move"),
        ("March: hold; then C4", "both to stay and to move"),
        ("March: attack", "say which unit"),
        ("March: move", "say where to"),
    ],
)
def test_an_order_with_two_meanings_or_none_is_refused(sent, line, why):
    with pytest.raises(InputError, match=why):
        sent(line)


def test_in_the_zones_a_unit_may_attack_on_its_way(zones):
    battle = zones([unit("Rider", "horseman", "Keep")], [unit("Pike", "footman", "Ford"), FAR_KING])
    line = "Rider: move to Ford, attack Pike, then move to Wood"
    assert as_read(battle, line) == "Rider: path Ford, Wood; attack Pike"


@pytest.mark.parametrize(
    "quoted",
    [
        '[quote="Red"]Tom: move Ford[/quote]',
        "[QUOTE name=Red post=7]\n[quote]Tom: hold[/quote]\nTom: move Ford\n[/QUOTE]",
        "[quote][s]Tom: move Ford[/quote]",
        "Tom: move Ford\n[/quote]",
        ">> Tom: move Ford",
        "On Tue, 3 May at 10:15, Bob wrote:\n\n> Tom: move Ford",
        "[b]Bob wrote:[/b]\n> Tom: move Ford",
        "Bob wrote: [quote]Tom: move Ford[/quote]",
        "Bob said:\n[quote]Tom: move Ford[/quote]",
        "- [i]> Tom: move Ford[/i]",
        "~~Tom: hold\nTom: move Ford~~",
    ],
)
def test_what_is_quoted_or_struck_out_is_no_order(quoted):
    assert read_orders(quoted) == []
    assert read_orders(f"{quoted}\nTom: hold") == [Order("Tom")]


@pytest.mark.parametrize("start", ["Bob wrote:", "Quote Originally Posted by Bob View Post"])
def test_a_quote_with_no_marks_is_refused_whole(start):
    with pytest.raises(InputError, match="with the lines that it quotes"):
        read_orders(f"{start}\nTom: move Ford\nTom: hold")


def test_an_order_is_not_taken_for_the_start_of_a_quote():
    (order,) = read_orders("Tom: attack Who Said:\n> Tom: hold", ["Tom"])
    assert order.unit == "Tom"


def test_a_zone_may_be_named_like_a_verb():
    orders = read_orders("Rider: path Ford, Hold Fast, elixir", ["Hold Fast"])
    assert orders == [Order("Rider", {"path": "Ford, Hold Fast", "elixir": "yes"})]


def test_a_path_may_be_worded_loosely(sent):
    for way in (
        "Ford and Wood",
        "go to Wood via the Ford",
        "from Keep to Ford => Wood",
        "go Ford then go Wood",
    ):
        assert sent(f"March: {way}") == [Order("March Riders", {"path": "Ford, Wood"})]
    for way in ("Hill to Crown and Anchor", "Hill, Anchor"):
        assert sent(f"March: path {way}") == [Order("March Riders", {"path": "Hill, Crown and Anchor"})]


@pytest.fixture
def grid(fought):
    first = [unit("Angir's Circle", "mage", "A1"), unit("Riders", "infantry", "B1", "cavalry")]
    second = [unit("Scouts", "scout", "F1"), unit("Fenland Scouts", "infantry", "D3")]
    return fought("mass-combat", ["......"] * 3, first, second)


def test_orders_on_the_grid_may_be_worded_loosely(grid):
    readings = {
        "Riders: B1 -> c1": "Riders: move C1",
        "Riders: move B1-C1, shoot at D3": "Riders: move C1; attack Fenland Scouts",
        "Riders: move B1": "Riders: hold",
        "Circle moves to A2 and casts Fire Blast on Fenland": "Angir's Circle: move A2; fire-blast D3",
        "Circle: heal self": "Angir's Circle: heal Angir's Circle",
        "Circle: construct at B2, name Bob": "Angir's Circle: construct B2; name Bob",
    }
    assert {line: as_read(grid, line) for line in readings} == readings


def test_what_a_player_on_the_grid_cannot_mean_is_refused(grid):
    refusals = {
        "move C1, D1": "then D1",
        "move C1; stopped": "cannot order",
        "attack D3; move C1": "move first",
    }
    for order, why in refusals.items():
        with pytest.raises(InputError, match=why):
            as_read(grid, f"Riders: {order}")


def test_a_hidden_unit_is_not_found_by_its_name_square_or_mark(grid):
    assert as_read(grid, "Riders: attack Scouts") == "Riders: attack Fenland Scouts"
    assert as_read(grid, "Riders: attack F1") == "Riders: attack F1"
    assert as_read(grid, "Riders: attack +2") == "Riders: attack +2"


def test_a_mark_keeps_its_meaning_when_a_hidden_unit_comes_into_view(grid):
    battle = grid.give(Order("Riders", {"move": "D1"}))
    assert not battle.board.find("Scouts").hidden
    assert as_read(battle, "*1: attack +1") == "Angir's Circle: attack Fenland Scouts"


def test_every_label_on_the_map_is_a_name(zones):
    ours = ("Crossbowmen 1", "Crossbowmen 2", "First Spears", "Second Spears", "W" * 40, "W" * 41)
    theirs = ("Old Portcullis", "Longbowmen of the West", "Longbowmen of the East", "Kingsguard 12")
    first = [unit(name, "footman", "Keep") for name in ours]
    battle = zones(first, [unit(name, "footman", "Wood") for name in theirs])
    labels = short_names((*ours, *theirs))
    for name in ours:
        for target in theirs:
            assert as_read(battle, f"{labels[name]}: attack {labels[target]}") == f"{name}: attack {target}"


def test_a_cloaked_figure_may_be_called_by_its_question_mark(zones):
    battle = zones([unit("Tom", "giant", "Keep")], [unit("Osric", "king", "Hill", "cloak")])
    assert as_read(battle, "Tom: attack ?") == "Tom: attack Cloaked figure in Hill"
