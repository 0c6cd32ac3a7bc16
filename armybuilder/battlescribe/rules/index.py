"""What the readers of rules need to know of the data around them: its ids and its currencies."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import Item

from .queries import Tally


class UnknownWordError(Exception):
    """The data uses a word of the format that has no meaning here."""


class Index:
    def __init__(self, targets: Mapping[str, Element], currencies: Mapping[str, str]) -> None:
        self.targets = targets  # all that a link or a rule can name, by id
        self.currencies = currencies  # ours, by cost type id
        self.tally = cache(Tally)  # equal questions then share their answers

    def items(self, elements: Iterable[Element]) -> Iterator[Item]:
        """Follows links. One whose target is gone offers nothing, as in BattleScribe."""
        for element in elements:
            id = element.get("targetId")
            if id is None:
                yield Item(element)
            elif (target := self.targets.get(id)) is not None:
                yield Item(target, element)

    def name_of(self, id: str) -> str:
        """The name of what has that id; empty if nothing has."""
        return self.targets[id].get("name", "").strip() if id in self.targets else ""

    def is_word(self, text: str) -> bool:
        """Whether this is meant as a word of the format, rather than the id of something here or gone."""
        return text not in self.targets and bool(re.fullmatch(r"(?=.*[g-z])[a-zA-Z-]+", text))
