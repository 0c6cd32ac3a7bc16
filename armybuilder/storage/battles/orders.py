"""Orders, to and from a battle file's data. What their words mean is for the ground to say."""

import re

from armybuilder.rules.model.battle import MAX_ORDERS, MAX_TURNS, Order, Said
from armybuilder.rules.words import slug
from armybuilder.storage.yaml.parsing import Data
from armybuilder.storage.yaml.source import Source, Trail


def read_turns(data: Data, source: Source) -> list[list[Order]]:
    if data is not None and not isinstance(data, list):
        raise source.error("“turns” must be a list, with a list of orders for each turn.", ["turns"])
    turns = data or []
    if len(turns) > MAX_TURNS:
        raise source.error(f"A battle may have at most {MAX_TURNS:,} turns.", ["turns"])
    if sum(len(turn or ()) for turn in turns) > MAX_ORDERS:
        raise source.error(f"A battle may have at most {MAX_ORDERS:,} orders.", ["turns"])
    return [read_turn(turn, source, ("turns", at)) for at, turn in enumerate(turns)]


def read_turn(data: Data, source: Source, trail: Trail) -> list[Order]:
    orders = data if isinstance(data, list) else [] if data is None else [data]
    return [_order(order, source, (*trail, at)) for at, order in enumerate(orders)]


def _order(data: Data, source: Source, trail: Trail) -> Order:
    if not isinstance(data, dict):
        raise source.error("An order is written as {unit: Spears, move: B1}.", trail)
    keys = {slug(key): value for key, value in data.items()}
    unit, dice, ruling = keys.pop("unit", None) or "", keys.pop("dice", None), keys.pop("referee", None)
    if not isinstance(unit, str):
        raise source.error("An order is for one unit.", (*trail, "unit"))
    if ruling is not None:
        if keys or not isinstance(ruling, dict):
            cause = "The referee's order is written by itself, as {unit: Spears, referee: {left: 150}}."
            raise source.error(cause, trail)
        keys = {slug(key): value for key, value in ruling.items()}
    words = {word: _said(value, source, (*trail, word)) for word, value in keys.items()}
    return Order(unit.strip(), words, _dice(dice, source, (*trail, "dice")), by_referee=ruling is not None)


def _said(data: Data, source: Source, trail: Trail) -> Said:
    if data is None or isinstance(data, str):
        return (data or "").strip()
    if not (isinstance(data, list) and all(isinstance(item, str) for item in data)):
        raise source.error(f"“{trail[-1]}” must be one value, or a list of them.", trail)
    return tuple(item.strip() for item in data)


def _dice(data: Data, source: Source, trail: Trail) -> tuple[int, ...]:
    said = _said(data, source, trail)
    words = (said if isinstance(said, str) else " ".join(said)).replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,9}", word):
            raise source.error(f"Each die is a whole number, not “{word}”.", trail)
    return tuple(map(int, words))


def order_data(order: Order) -> dict[str, Data]:
    words = {word: said if isinstance(said, str) else list(said) for word, said in order.words.items()}
    data: dict[str, Data] = {"unit": order.unit} if order.unit else {}
    data |= {"referee": words} if order.by_referee else words
    if order.dice:
        data["dice"] = list(order.dice)
    return data
