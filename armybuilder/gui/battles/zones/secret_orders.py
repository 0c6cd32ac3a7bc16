"""This turn's orders in the zones: whose they are, and changing them without betraying the enemy's."""

from collections.abc import Sequence
from typing import NamedTuple

from armybuilder.output.battles.labels import labels_shown
from armybuilder.play import REFEREE, Battle, BrokenRule, Order
from armybuilder.play.forum_text import PostLine, read_post
from armybuilder.play.order_text import write_order
from armybuilder.play.sent_orders import orders_sent
from armybuilder.play.zones.ground import order_of
from armybuilder.play.zones.orders import FAR_SIGHT, March, read_march
from armybuilder.play.zones.prospects import check_dice
from armybuilder.rules import InputError

MOST_LINES = 500


class PastedOrders(NamedTuple):
    battle: Battle  # with the orders of the lines that are sound
    orders: list[Order]
    problems: dict[int, str]  # by line
    with_dice: Sequence[int] = ()  # the lines that say what their dice show
    post: Sequence[PostLine] = ()


def orders_of(battle: Battle, reader: int) -> list[Order]:
    """Those that the reader may see: an army's own, or all for the referee."""
    orders = (order for order in battle.orders() if not order.by_referee)
    return [order for order in orders if reader in (REFEREE, battle.board.find(order.unit).army)]


def marches_of(battle: Battle, reader: int) -> list[tuple[Order, March]]:
    """Without any that the referee's word has since made impossible."""
    marches = []
    for order in orders_of(battle, reader):
        if FAR_SIGHT not in order.words:
            try:
                marches.append((order, read_march(battle.battlefield.map.links, battle.board, order)))
            except BrokenRule:
                continue
    return marches


def withdrawn(battle: Battle, order: Order, reader: int) -> Battle:
    """Raises BrokenRule."""
    if FAR_SIGHT in order.words and reader != REFEREE:
        raise BrokenRule("What Far Sight has shown cannot be unlearnt.")
    try:
        return battle.withdraw(order)
    except BrokenRule as broken:
        cause = f": the order of {broken.unit} rests on it" if reader == REFEREE and broken.unit else ""
        raise BrokenRule(f"The order of {order.unit} can no longer be changed{cause}.") from None


def with_order(battle: Battle, order: Order, reader: int) -> Battle:
    """In place of any that the unit has. Raises BrokenRule."""
    _check_dice(battle, order, reader)
    earlier = order_of(battle.board, battle.board.find(order.unit), battle.orders())
    if earlier and FAR_SIGHT not in order.words:
        battle = withdrawn(battle, earlier, reader)
    return battle.give(order)


def _check_dice(battle: Battle, order: Order, reader: int) -> None:
    if order.dice and FAR_SIGHT not in order.words:
        march = read_march(battle.battlefield.map.links, battle.board, order)
        check_dice(battle.battlefield, battle.board, march, order.dice, reader)


def with_text(battle: Battle, lines: Sequence[str], army: int, reader: int) -> PastedOrders:
    """The orders that one army's player sent. Every line is tried, so that all faults are named at once."""
    if len(lines) > MOST_LINES:
        too_many = f"That makes {len(lines):,} lines. Paste at most {MOST_LINES}."
        return PastedOrders(battle, [], {MOST_LINES + 1: too_many})
    standing = {write_order(order) for order in orders_of(battle, army)}
    labels = labels_shown(battle, army, reader)
    lines_of: dict[tuple[str, bool], int] = {}  # by unit, and whether it is Far Sight
    orders, problems, with_dice = [], {}, []
    post = read_post(lines, [piece.name for piece in battle.board.pieces])
    for number, line in enumerate(post, 1):
        try:
            for order in orders_sent(line.own, battle, army, labels):
                first = lines_of.setdefault((order.unit, FAR_SIGHT in order.words), number)
                if first != number:
                    raise BrokenRule(f"{order.unit} already has an order, on line {first}.")
                if write_order(order) not in standing:
                    _check_dice(battle, order, army)  # the host passes the reason on
                    battle = with_order(battle, order, reader)
                orders.append(order)
                if order.dice:
                    with_dice.append(number)
        except InputError as error:
            problems[number] = error.cause
    return PastedOrders(battle, orders, problems, with_dice, post)
