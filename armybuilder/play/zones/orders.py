"""A unit's order in the zones, read and checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from armybuilder.play.model.board import Board, BrokenRule, Piece
from armybuilder.play.model.ground import (
    check_words,
    living_enemy,
    living_friend,
    living_unit,
    says_yes,
    text_of,
)
from armybuilder.rules.model.battle import Order
from armybuilder.rules.words import did_you_mean, listing, look_up, title

from .cloaks import behind, check_in_sight

DEEDS = ("attack", "longbow", "mend")  # an order has at most one
FAR_SIGHT = "far-sight"  # is asked apart, and does not use up the unit's order
_WORDS = ("path", *DEEDS, "elixir", "bodyguard", FAR_SIGHT)

Links = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class March:
    piece: Piece
    path: tuple[str, ...] = ()
    deed: str = ""
    target: Piece | None = None
    drinks: bool = False  # its Elixir, before anything else happens
    guards: bool = False  # it fights in its King's place


def zone_named(links: Links, word: str) -> str:
    zone = look_up(word, {zone: zone for zone in links})
    if zone is None:
        raise BrokenRule(f"There is no zone “{word}”.{did_you_mean(word, links)}")
    return zone


def read_march(links: Links, board: Board, order: Order) -> March:
    piece = living_unit(board, order.unit)
    check_words(order, _WORDS)
    deeds = [deed for deed in DEEDS if deed in order.words]
    if len(deeds) > 1:
        raise BrokenRule(f"An order may have only one of {listing(f'“{deed}”' for deed in deeds)}.")
    deed, path = deeds[0] if deeds else "", _path(links, piece, order)
    drinks, guards = says_yes(order, "elixir"), says_yes(order, "bodyguard")
    needed = {"longbow": deed == "longbow", "mend": deed == "mend", "elixir": drinks, "bodyguard": guards}
    for ability in (ability for ability, used in needed.items() if used):
        check_has(piece, ability)
        if ability in piece.marks and not piece.marks[ability]:
            raise BrokenRule(f"{piece.name} has no use of {title(ability)} left.")
    if deed == "longbow" and path:
        raise BrokenRule("A unit that shoots its Longbow must stay put.")
    if order.dice and deed not in ("attack", "longbow"):
        raise BrokenRule("This order gives dice, but rolls none.")
    target = None
    if deed == "mend":
        target = living_friend(board, piece, text_of(order, deed))
    elif deed:
        if deed == "longbow":
            check_in_sight(board, piece.army, text_of(order, deed))
        target = living_enemy(board, piece, behind(board, piece.army, text_of(order, deed)))
    return March(piece, path, deed, target, drinks=drinks, guards=guards)


def check_has(piece: Piece, ability: str) -> None:
    if not piece[ability]:
        raise BrokenRule(f"{piece.name} does not have {title(ability)}.")


def _path(links: Links, piece: Piece, order: Order) -> tuple[str, ...]:
    said = order.words.get("path", ())
    if isinstance(said, str):
        said = (said,) if said in links else tuple(filter(None, map(str.strip, said.split(","))))
    if len(said) > piece["speed"]:
        raise BrokenRule(f"The path has {len(said)} zones, and {piece.name} has Speed {piece['speed']}.")
    path = tuple(zone_named(links, word) for word in said)
    for before, zone in zip((piece.at, *path), path, strict=False):
        if zone not in links[before]:
            raise BrokenRule(
                f"{zone} is not next to {before}, which leads to {listing(links[before]) or 'no zone'}."
            )
    return path
