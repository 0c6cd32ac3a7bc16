"""What the readers of rules need to know of the data around them: its ids and its currencies."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import Item, kind_of

from .queries import Tally


class UnknownWordError(Exception):
    """The data uses a word of the format that has no meaning here."""


class Index:
    far_fields: Collection[str] = ()  # those that some modifier changes in a node other than its own
    by_new_recruit = False  # written for New Recruit, whose reading then holds where BattleScribe's differs

    def __init__(self, targets: Mapping[str, Element], currencies: Mapping[str, str]) -> None:
        self.targets = targets  # all that a link or a rule can name, by id
        self.currencies = currencies  # ours, by cost type id
        self.tally = cache(Tally)  # equal questions then share their answers
        self._items: dict[Element, Item] = {}

    def items(self, elements: Iterable[Element]) -> Iterator[Item]:
        """Follows links. One whose target is gone offers nothing, as in BattleScribe."""
        for element in elements:
            if element not in self._items:
                id = element.get("targetId")
                if id is None:
                    self._items[element] = Item(element)
                elif id in self.targets:
                    self._items[element] = Item(self.targets[id], element)
                else:
                    continue
            yield self._items[element]

    def kind_of(self, id: str) -> str:
        """The kind of element that has that id; empty if none has."""
        return kind_of(self.targets[id]) if id in self.targets else ""

    def is_far_constraint(self, field: str) -> bool:
        """Whether a modifier's field is the id of another node's constraint."""
        return field in self.far_fields and field not in self.targets and not self.is_word(field)

    def name_of(self, id: str) -> str:
        """The name of what has that id; empty if nothing has."""
        return self.targets[id].get("name", "").strip() if id in self.targets else ""

    def is_word(self, text: str) -> bool:
        """Whether this is meant as a word of the format, rather than the id of something here or gone."""
        return text not in self.targets and bool(re.fullmatch(r"(?=.*[g-z])[a-zA-Z-]+", text))
