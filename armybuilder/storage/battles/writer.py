"""Writes a battle file. In the file that it came from, only the turns change."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from armybuilder.rules import Game
from armybuilder.rules.model.battle import BattleArmy, BattleSetup, Order
from armybuilder.rules.words import slug
from armybuilder.storage.lists.writer import write_list
from armybuilder.storage.yaml.emitting import BlockMapping, block
from armybuilder.storage.yaml.migrations import BATTLE
from armybuilder.storage.yaml.parsing import Data, parse
from armybuilder.storage.yaml.source import key_in
from armybuilder.storage.yaml.splicing import rewrite

from .maps import map_data
from .orders import order_data
from .reader import KEPT_NOTE, TypedBattle


def write_setup(game: Game, setup: BattleSetup) -> str:
    """A battle in which nothing has happened yet."""
    data: dict[str, Data] = {
        "format": BATTLE.version,
        "game": game.id,
        "name": setup.name,
        "seed": setup.seed,
    }
    data |= {"settings": dict(setup.settings), **map_data(setup.map)}
    data["armies"] = [_army(game, side) for side in setup.armies]
    return block({key: value for key, value in data.items() if value}) + "\n"


def _army(game: Game, side: BattleArmy) -> BlockMapping:
    army = replace(side.army, units=tuple(replace(unit, art=None) for unit in side.army.units))
    listed = parse(write_list(game, army)).data
    data = BlockMapping(
        {k: v for k, v in listed.items() if k not in ("format", "game", "saved-with", "units")}
    )
    if side.goal:
        data["goal"] = list(side.goal)
    data["units"] = []
    for unit, written in zip(army.units, listed["units"], strict=True):
        placing = {"at": side.places.get(unit.id), "left": side.left.get(unit.id)}
        data["units"].append({**written, **{key: value for key, value in placing.items() if value}})
    return data


def write_battle(
    original: TypedBattle,
    name: str,
    turns: Sequence[Sequence[Order]],
    this_turn: Sequence[Order],
    kept: Iterable[Mapping[str, object]],
) -> str:
    """`kept` is what came of the orders, which is saved below them."""
    data = {key: value for key, value in original.source.data.items() if slug(key) != "saved-with"}
    played = {
        "name": name,
        "turns": _turns(original, data, turns),
        "this-turn": list(map(order_data, this_turn)),
    }
    for word, value in {"format": BATTLE.version, **played}.items():
        key = key_in(data, word) or word
        data[key] = value
        if not value:
            del data[key]
    lines = (f"  {json.dumps(item, separators=(',', ':'))}\n" for item in kept)
    return f"{rewrite(original.source.text, data)}{KEPT_NOTE}\nsaved-with: |\n{''.join(lines)}"


def _turns(original: TypedBattle, data: dict[str, Data], turns: Sequence[Sequence[Order]]) -> list[Data]:
    """One that has not changed stays as it was typed."""
    typed = data.get(key_in(data, "turns") or "turns") or []
    return [
        typed[at] if at < len(typed) and original.turns[at] == list(orders) else list(map(order_data, orders))
        for at, orders in enumerate(turns)
    ]
