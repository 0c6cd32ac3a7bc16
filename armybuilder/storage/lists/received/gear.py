"""What a text says that one unit has: its models, and the gear of each batch of them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from armybuilder.rules import Entry, InputError
from armybuilder.rules.export_lines import MODEL

from .lines import Item, Line, Notices, read_item, split_names
from .names import Names, bare, key

MAX_MODELS = 500  # in one unit
DEPTH = 4  # of the options that are looked through

_WITH = re.compile(r"(\d{1,4}) with (.+)", re.IGNORECASE)
_COUNTED = re.compile(r"(\d{1,4}) (.+)")


@dataclass
class Batch:
    """Some models, and all the gear that they have between them."""

    name: str  # empty if they may be any of the unit's
    count: int
    gear: Counter[str] = field(default_factory=Counter)
    alike: bool = False  # whether each has the same


class Reach:
    """The names of all that can be taken under an entry. Each entry is looked through once."""

    def __init__(self) -> None:
        self._found: dict[tuple[Entry, int], frozenset[str]] = {}

    def under(self, entry: Entry, depth: int = DEPTH) -> frozenset[str]:
        """Its options' names and the parts of them, and so on downwards."""
        if (entry, depth) not in self._found:
            names: set[str] = set()
            for option in entry.choices.values() if depth else ():
                names |= self.under(option, depth - 1)
                if MODEL not in option.tags:
                    names |= {option.name, *parts_of(option)}
            self._found[entry, depth] = frozenset(names)
        return self._found[entry, depth]


def parts_of(option: Entry) -> Mapping[str, int]:
    """What an option such as “2 Axes and Shield” stands for, which some apps list one by one."""
    parts = {}
    for part in re.split(r", | and | & ", option.name):
        counted = re.fullmatch(r"(\d)x? (.+)", part)
        parts[counted[2] if counted else part] = int(counted[1]) if counted else 1
    return {} if option.name in parts or models_of(option) else parts


def models_of(entry: Entry) -> list[Entry]:
    """Those of its options that are models."""
    return [option for option in entry.choices.values() if MODEL in option.tags]


def stem(name: str) -> frozenset[str]:
    """The words of a model's name, without what it is armed with."""
    return frozenset(key(re.split(r" w/| with ", bare(name), flags=re.IGNORECASE)[0]).split())


class Gear:
    """Gear is counted by the key of the data's name for it."""

    def __init__(self, entry: Entry, reach: Reach, notices: Notices) -> None:
        self.entry, self.reach, self.notices = entry, reach, notices
        self.own: Counter[str] = Counter()  # said of the unit as a whole
        self.batches: list[Batch] = []
        self.items: dict[str, Item] = {}  # where each piece of gear was first named
        self.complete = False  # whether the text counts things out, and so leaves nothing to defaults
        self._named: Batch | None = None  # the last model line, which the lines under it describe

    @cached_property
    def names(self) -> Names:
        return Names(sorted(self.reach.under(self.entry)))

    @cached_property
    def models(self) -> list[Entry]:
        """With those under an option, such as one that sets the unit's size."""
        holders = [option for option in self.entry.choices.values() if MODEL not in option.tags]
        return [model for holder in (self.entry, *holders) for model in models_of(holder)]

    def has(self, name: str) -> bool:
        """Whether the text gave it something of that name."""
        return key(self.names.find(name) or name) in self.items

    def read(self, line: Line, text: str) -> None:
        """A model with or without its gear, several models “with” theirs, or just gear."""
        head, _, rest = text.partition(":")
        model = read_item(line, head)
        if self._is_model(model) and not (rest and self.names.exactly(read_item(line, text).name)):
            self.complete, text = True, rest.strip()
            if self.models:
                self._named = self._batch(line, model.name, model.number or 0)
        for loadout in re.split(r", ?(?=\d+ with )", text):
            each = _WITH.fullmatch(loadout)
            if each is None:
                self._count(line, loadout, self._named.gear if self._named else self.own)
                continue
            count, self.complete = int(each[1]), True
            if self._named:
                self._named.count = max(0, self._named.count - count)
            batch = self._batch(line, self._named.name if self._named else "", count)
            batch.alike = True
            self._count(line, each[2], batch.gear, times=count)

    def give(self, line: Line, text: str) -> None:
        """Gear for the unit as a whole, wherever the line stands."""
        self._count(line, text, self.own)

    def _batch(self, line: Line, name: str, count: int) -> Batch:
        self.batches.append(Batch(name, count))
        if sum(batch.count for batch in self.batches) > MAX_MODELS:
            raise InputError(f"A unit of a text list may have at most {MAX_MODELS} models.", line=line.number)
        return self.batches[-1]

    def _is_model(self, item: Item) -> bool:
        if item.number is None:
            return False
        if any(key(model.name) == key(item.name) for model in self.models):
            return True
        if "," in item.name or self.names.find(item.name):
            return False
        said = stem(item.name)
        stems = (stem(entry.name) for entry in (self.entry, *self.models))
        return any(said <= known or known <= said for known in stems)

    def _count(self, line: Line, text: str, gear: Counter[str], times: int = 1) -> None:
        for item in self._items(line, text):
            name = key(self.names.guess(item.name, line, self.notices) or item.name)
            self.items.setdefault(name, item)
            gear[name] += times * (1 if item.number is None else item.number)

    def _items(self, line: Line, text: str) -> Iterator[Item]:
        for said in split_names(text, lambda run: self.names.find(read_item(line, run).name)):
            item = Item(line, said) if self.names.exactly(said) else read_item(line, said)
            counted = _COUNTED.fullmatch(item.name)
            if item.number is not None:
                self.complete = True
            elif counted and not self.names.find(item.name):
                item = item._replace(name=counted[2], number=int(counted[1]))
            yield item
