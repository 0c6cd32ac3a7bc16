"""This turn's orders in the zones: whose they are, and changing them without betraying the enemy's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from armybuilder.play import REFEREE, Battle, BrokenRule, Order
from armybuilder.play.order_text import orders_sent, write_order
from armybuilder.play.zones.ground import order_of
from armybuilder.play.zones.orders import FAR_SIGHT, March, read_march
from armybuilder.rules import InputError
from armybuilder.rules.words import slug

MOST_LINES = 500
_SYNONYMS = {"move": "path", "heal": "mend"}


class PastedOrders(NamedTuple):
    battle: Battle  # with the orders of the lines that are sound
    orders: int
    problems: list[str]
    with_dice: Sequence[int] = ()  # the lines that say what their dice show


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
    for die in order.dice:
        if not 1 <= die <= 6:
            raise BrokenRule(f"A d6 cannot show {die}.")
    earlier = order_of(battle.board, battle.board.find(order.unit), battle.orders())
    if earlier and FAR_SIGHT not in order.words:
        battle = withdrawn(battle, earlier, reader)
    return battle.give(order)


def with_text(battle: Battle, text: str, army: int, reader: int) -> PastedOrders:
    """The orders that one army's player sent. Every line is tried, so that all faults are named at once."""
    lines = text.splitlines()
    if len(lines) > MOST_LINES:
        return PastedOrders(battle, 0, [f"That is {len(lines):,} lines. Paste at most {MOST_LINES}."])
    standing = {write_order(order) for order in orders_of(battle, army)}
    lines_of: dict[tuple[str, bool], int] = {}  # by unit, and whether it is Far Sight
    problems, with_dice = [], []
    for number, line in enumerate(lines, 1):
        try:
            for order in orders_sent(line, battle, army):
                piece = battle.board.find(order.unit)
                order = _in_zone_words(order, piece.at)
                if piece.army != army:
                    raise BrokenRule(f"{piece.name} is not a unit of {battle.battlefield.armies[army]}.")
                first = lines_of.setdefault((piece.name, FAR_SIGHT in order.words), number)
                if first != number:
                    raise BrokenRule(f"{piece.name} already has an order, on line {first}.")
                if order.dice:
                    with_dice.append(number)
                if write_order(order) not in standing:
                    battle = with_order(battle, order, reader)
        except InputError as error:
            problems.append(f"Line {number}: {error.cause}")
    return PastedOrders(battle, len(lines_of), problems, with_dice)


def _in_zone_words(order: Order, start: str) -> Order:
    """Players also use the grid's words, and begin a path with the zone that the unit is in."""
    words = {_SYNONYMS.get(word, word): said for word, said in order.words.items()}
    if len(words) < len(order.words):
        raise BrokenRule(f"The order for {order.unit} has two paths, or mends twice.")
    first, _, rest = str(words.get("path", "")).partition(",")
    if slug(first) == slug(start):
        words["path"] = rest.strip()
        words = {word: said for word, said in words.items() if said}
    return replace(order, words=words)
