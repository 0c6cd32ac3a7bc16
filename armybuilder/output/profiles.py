"""A unit's profiles, in words and in the one order that its game gives them."""

import fnmatch
import re
from collections.abc import Container, Iterable, Sequence

from armybuilder.rules import Game, Profile, Unit
from armybuilder.rules.model.card import VALUE

from .rich_text import joined, rendered

_BLANKS = ("", "-", "–")


def is_blank(text: str) -> bool:
    """Whether a cell says nothing."""
    return text.strip() in _BLANKS


def match(text: str, patterns: Iterable[str]) -> re.Match[str] | None:
    """The first of a companion's patterns that is the whole text. Its group is what stands for VALUE."""
    for pattern in patterns:
        expression = fnmatch.translate(pattern).replace(re.escape(VALUE), r"(\S+)")
        found = re.match(expression, text, re.NOFLAG if "[" in pattern else re.IGNORECASE)
        if found:
            return found
    return None


def worded(game: Game, profile: Profile) -> Profile:
    """The profile with its marks read."""
    return Profile(
        name=rendered(game, profile.name),
        kind=profile.kind,
        values=tuple((column, rendered(game, text)) for column, text in profile.values),
        rank=profile.rank,
        core=profile.core,
    )


def by_kind(unit: Unit, only: Container[object] | None = None) -> dict[str, dict[Profile, int]]:
    """Each kind's profiles, and how many it has of each. Kinds come in the same order in every unit."""
    game, kinds = unit.game, dict[str, dict[Profile, int]]()
    layout = game.companion.card
    wanted = [*layout.models, *layout.tables]

    def place(profile: Profile) -> tuple[int, int, str]:
        listed = (at for at, pattern in enumerate(wanted) if match(profile.kind, [pattern]))
        return next(listed, len(wanted)), profile.rank, profile.kind

    firsts: dict[str, Profile] = {}
    for profile in sorted((each for each in unit.profiles if only is None or each in only), key=place):
        shown = worded(game, profile)
        # The data often writes one weapon out twice, with a capital's difference.
        shown = firsts.setdefault(repr((shown.kind, shown.name, shown.values)).casefold(), shown)
        counts = kinds.setdefault(profile.kind, {})
        counts[shown] = counts.get(shown, 0) + max(1, unit.profile_counts[profile])
    return kinds


def as_text(values: Sequence[tuple[str, str]], label_phrase: bool = False) -> str:
    """A profile's values as running text. A lone one has no label, but with `label_phrase` a phrase has."""
    filled = [(column, text) for column, text in values if not is_blank(text)]
    if len(filled) == 1 and not (label_phrase and "." not in filled[0][1]):
        return filled[0][1]
    # Run on, a label would be lost at the end of the paragraphs before it.
    in_paragraphs = any("\n" in text for _, text in filled[:-1])
    return joined([(column, _as_sentence(text)) for column, text in filled], "\n" if in_paragraphs else " ")


def _as_sentence(text: str) -> str:
    ended = text.rstrip('"”').endswith((".", "!", "?", ":"))
    return text if ended else joined([("", text), ("", ".")], "")
