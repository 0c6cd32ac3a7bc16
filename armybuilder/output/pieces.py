"""What a choice for the whole army puts on the table, as a lore does with the things that it summons."""

from collections.abc import Iterator
from typing import NamedTuple

from armybuilder.rules import Entry, Profile, Unit

from .profiles import match


class BroughtPiece(NamedTuple):
    unit: Unit
    kind: str  # of its stats
    holder: str  # the name of the choice that brings it


def pieces_of(unit: Unit) -> list[BroughtPiece]:
    """The options of a configuration entry that have a model's stats."""
    return list(_pieces_under(unit)) if unit.is_configuration else []


def _pieces_under(holder: Unit) -> Iterator[BroughtPiece]:
    for part in holder.parts:
        kind = _kind_of_stats(part)
        yield from [BroughtPiece(part, kind, holder.name)] if kind else _pieces_under(part)


def described_without_pieces(unit: Unit) -> Iterator[Profile | Entry]:
    """The profiles and rules of a configuration entry and its options, but for those of its pieces."""
    yield from unit.anatomy.description
    for part in unit.parts:
        if not _kind_of_stats(part):
            yield from described_without_pieces(part)


def _kind_of_stats(part: Unit) -> str:
    kinds = (each.kind for each in part.anatomy.description if isinstance(each, Profile))
    return next((kind for kind in kinds if match(kind, part.game.companion.card.models)), "")
