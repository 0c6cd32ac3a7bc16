"""Finds the units and places that a player's orders mean, from only what that army can see."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from armybuilder.rules import InputError
from armybuilder.rules.model.battle import Order, Said
from armybuilder.rules.words import listing, slug

from .battle import Battle
from .model.board import Piece
from .order_text import AT_A_FRIEND, AT_AN_ENEMY, BLASTS, FROM, SQUARE, STAY, read_orders

Labels = Mapping[str, Collection[str]]  # each label on a map, and the names of the units that bear it

_ON_THE_GRID = {"path": "move", "mend": "heal", "shoot": "attack"}
_IN_THE_ZONES = {"move": "path", "heal": "mend", "shoot": "longbow"}
_ITSELF = ("self", "itself", "himself", "herself", "themselves")
_FILLERS = {"the", "of", "in"}


def orders_sent(text: str, battle: Battle, army: int, labels: Labels | None = None) -> Iterator[Order]:
    """As a player sent them, with every name in full and in the words of the battle's ground."""
    sender = _Sender(battle, army, labels or {})
    names = [*(piece.name for piece in battle.board.pieces), *sender.zones]
    return map(sender.order_meant, read_orders(text, names, moves_first=not sender.zones))


class _Sender:
    def __init__(self, battle: Battle, army: int, labels: Labels) -> None:
        self.battle, self.army, self.labels = battle, army, labels
        self.zones = battle.battlefield.map.links
        self.seen = battle.ground.seen_by(battle.board, army)

    def order_meant(self, order: Order) -> Order:
        known = self.battle.board if self.zones else self.seen  # a cloak hides less than Stealth does
        piece = known.find(self._name(order.unit, self.army))
        if piece.army != self.army:  # before anything is said that depends on where it is
            raise InputError(f"{piece.name} is not a unit of {self.battle.battlefield.armies[self.army]}.")
        synonyms = _IN_THE_ZONES if self.zones else _ON_THE_GRID
        words: dict[str, Said] = {}
        for written, said in order.words.items():
            word = synonyms.get(written, written)
            if word in words:
                raise InputError(f"The order for {piece.name} has “{word}” twice.")
            words[word] = self._value(piece, word, str(said))
        return replace(order, unit=piece.name, words={word: said for word, said in words.items() if said})

    def _value(self, piece: Piece, word: str, said: str) -> str:
        """Empty if the word asks for nothing, as a move to where the unit stands does."""
        if word in (STAY, FROM):
            if slug(self._place(said)) != slug(piece.at):
                doing = "stay there" if word == STAY else "move from there"
                raise InputError(f"{piece.name} is not in “{said}”, so it cannot {doing}.")
            return ""
        if word == "stopped":
            raise InputError("A player cannot order “stopped”. The app adds it to a move that is cut short.")
        if word in ("move", "path"):
            return self._way(piece, said)
        if word in AT_A_FRIEND:
            return piece.name if slug(said) in _ITSELF else self._name(said, self.army)
        if word in AT_AN_ENEMY:
            return self._name(said, 1 - self.army)
        if word in BLASTS and not re.fullmatch(f"(?i){SQUARE}", said):
            name = self._name(said, 1 - self.army)
            return next((each.at for each in self.seen.living() if each.name == name), said)
        if word == "bodyguard" and self._is_leader(said):
            return "yes"
        return said

    def _way(self, piece: Piece, said: str) -> str:
        """Players often begin with the place where the unit is."""
        places = [self._place(each) for each in ([said] if said in self.zones else said.split(", "))]
        if slug(places[0]) == slug(piece.at):
            del places[0]
        if len(places) > 1 and not self.zones:
            raise InputError(
                f"{piece.name} is on {piece.at}. Name only the square where its move ends, "
                f"or write a second move as “then {places[-1]}”."
            )
        return ", ".join(places)

    def _place(self, said: str) -> str:
        if said in self.zones:
            return said
        if re.fullmatch(f"(?i){SQUARE}", said) and not self.zones:
            return said.upper()
        return _completed(said, self.zones) or said

    def _name(self, said: str, army: int) -> str:
        """A unit of that army if one fits, then any other, and otherwise the words as they are."""
        names = [piece.name for piece in self.seen.pieces if piece.army == army]
        everyone = [piece.name for piece in self.seen.pieces]
        labelled = {name for label, bearers in self.labels.items() if _alike(label, said) for name in bearers}
        standing = [] if self.zones else self.seen.standing_at(said.upper())
        return (
            _only(said, [name for name in names if name in labelled])
            or _only(said, [name for name in everyone if slug(name) == slug(said)])
            or _completed(said, names)
            or _only(said, [piece.name for piece in standing])
            or _only(said, [name for name in everyone if name in labelled])
            or _completed(said, everyone)
            or said
        )

    def _is_leader(self, said: str) -> bool:
        tag = self.battle.battlefield.leaders
        leaders = [piece.name for piece in self.seen.living(self.army) if piece[tag]]
        return bool(_completed(said, [tag]) or _completed(said, leaders))


def _alike(label: str, said: str) -> bool:
    """The full stop of a label that is cut short may be left out."""
    return slug(label).rstrip(".") == slug(said).rstrip(".")


def _completed(said: str, names: Collection[str]) -> str:
    """The one name that has these words in a row. It is empty if none has."""

    def spaced(text: str) -> str:
        return " " + " ".join(re.findall(r"\w+", slug(text))).removeprefix("the ") + " "

    if set(spaced(said).split()) <= _FILLERS or re.fullmatch(r"[*+]\d+", said):
        return ""
    whole = [name for name in names if spaced(said) == spaced(name)]
    return _only(said, whole or [name for name in names if spaced(said) in spaced(name)])


def _only(said: str, found: list[str]) -> str:
    if len(found) > 1:
        raise InputError(f"“{said}” fits {listing(found)}. Say which.")
    return found[0] if found else ""
