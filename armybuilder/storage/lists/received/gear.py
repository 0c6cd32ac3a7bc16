"""What a text says that one unit has: its models, and the gear of each batch of them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from armybuilder.rules import Entry, InputError
from armybuilder.rules.export_lines import MODEL

from .lines import ListedItem, ListedLine, Notices, read_item, split_names
from .names import NamesOnOffer, bare, key, words

MAX_MODELS = 500  # in one unit
DEPTH = 4  # of the options that are looked through

OF = "\n"  # in the key of a mount's or a crew's gear, it follows that of the mount; see `Batch.carried`

_WITH = re.compile(r"(\d{1,4}) with (.+)", re.IGNORECASE)
_COUNTED = re.compile(r"(\d{1,4}) (.+)")


@dataclass
class Batch:
    """Some models, and all the gear that they have between them."""

    name: str  # empty if they may be any of the unit's
    count: int
    gear: Counter[str] = field(default_factory=Counter)
    alike: bool = False  # whether each has the same
    # Shared by the batches of one line: its mounts and crew ("horse" + OF), and their gear (… + "barding")
    carried: Counter[str] = field(default_factory=Counter)


class Reach:
    """The names of all that can be taken under an entry. Each entry is looked through once."""

    def __init__(self) -> None:
        self._found: dict[tuple[Entry, int], frozenset[str]] = {}
        self._models: dict[tuple[Entry, int], frozenset[str]] = {}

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

    def models_under(self, entry: Entry, depth: int = DEPTH) -> frozenset[str]:
        """The names of the models among them."""
        if (entry, depth) not in self._models:
            inner = (self.models_under(option, depth - 1) for option in entry.choices.values() if depth > 1)
            self._models[entry, depth] = frozenset(model.name for model in models_of(entry)).union(*inner)
        return self._models[entry, depth]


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
        self.items: dict[str, ListedItem] = {}  # where each piece of gear was first named
        self.counts_models = self.counts_gear = False  # whether the text counts them out
        self.before_models = False  # whether a first line that could be a model or the unit's gear is gear
        self._named: Batch | None = None  # the last model line, which the lines under it describe
        self._mount = ""  # the key of the mount or crew that they describe instead, with OF
        self.mounts = 0  # how many of those have lines of their own

    @cached_property
    def names(self) -> NamesOnOffer:
        return NamesOnOffer([*sorted(self.reach.under(self.entry)), *self._carried])

    @cached_property
    def _carried(self) -> list[str]:
        """The models that are part of its models, such as mounts and crew."""
        names = {name for model in self.models for name in self.reach.models_under(model)}
        return sorted(names - {model.name for model in self.models})

    @cached_property
    def _carried_names(self) -> NamesOnOffer:
        return NamesOnOffer(self._carried)

    @cached_property
    def models(self) -> list[Entry]:
        """With those under an option, such as one that sets the unit's size."""
        holders = [option for option in self.entry.choices.values() if MODEL not in option.tags]
        return [model for holder in (self.entry, *holders) for model in models_of(holder)]

    @property
    def has_doubtful_model(self) -> bool:
        """Whether what was taken for its first model is also the name of some gear."""
        return any(self.names.exactly(batch.name) for batch in self.batches[:1] if batch.name)

    def has(self, name: str) -> bool:
        """Whether the text gave it something of that name."""
        return key(self.names.find(name) or name) in self.items

    def rules_out(self, default: str, is_command: bool) -> bool:
        """Counted weapons are all that it has, but say nothing of its champion."""
        return key(default) in self.items or (self.counts_gear and not is_command)

    def read(self, line: ListedLine, text: str) -> None:
        """A model with or without its gear, several models “with” theirs, or just gear."""
        head, rest = self._head_and_rest(line, text)
        model = read_item(line, head)
        is_one_name = rest and self.names.exactly(read_item(line, text).name)
        if self._named and model.number and self._is_carried(model) and not is_one_name:
            self._mount, text = key(model.name) + OF, rest.strip()
            self._named.carried[self._mount] += model.number
            self.items.setdefault(self._mount, model)
            self.mounts += model.number
        elif self._is_model(model) and not is_one_name:
            self.counts_models, text, self._mount = True, rest.strip(), ""
            if self.models:
                self._named = self._batch(line, model.name, model.number or 0)
        for loadout in re.split(r", ?(?=\d+ with )", text):
            each = _WITH.fullmatch(loadout)
            if self._named and self._mount:
                gear, times = (each[2], int(each[1])) if each else (loadout, 1)
                self._count(line, gear, self._named.carried, times, self._mount)
                continue
            if each is None:
                self._count(line, loadout, self._named.gear if self._named else self.own)
                continue
            count, self.counts_models = int(each[1]), True
            if self._named:
                self._named.count = max(0, self._named.count - count)
            batch = self._batch(line, self._named.name if self._named else "", count)
            batch.alike = True
            if self._named:
                batch.carried = self._named.carried
            self._count(line, each[2], batch.gear, times=count)

    def give(self, line: ListedLine, text: str) -> None:
        """Gear for the unit as a whole, wherever the line stands."""
        self._count(line, text, self.own)

    def _head_and_rest(self, line: ListedLine, text: str) -> tuple[str, str]:
        """Split at the first colon that is no part of a model's name."""
        said = read_item(line, text).name
        colons = max((m.name.count(":") for m in self.models if said.startswith(m.name)), default=0)
        parts = text.split(":")
        return ":".join(parts[: colons + 1]), ":".join(parts[colons + 1 :])

    def _batch(self, line: ListedLine, name: str, count: int) -> Batch:
        self.batches.append(Batch(name, count))
        if sum(batch.count for batch in self.batches) > MAX_MODELS:
            raise InputError(f"A unit of a text list may have at most {MAX_MODELS} models.", line=line.number)
        return self.batches[-1]

    def _is_carried(self, item: ListedItem) -> bool:
        """A mount may share its name with a piece of gear, which is then what a second such line means."""
        assert self._named
        if not self._carried_names.exactly(item.name) or any(
            key(m.name) == key(item.name) for m in self.models
        ):
            return False
        bearers = [model for model in self.models if key(model.name) == key(self._named.name)] or self.models
        borne = {key(name) for model in bearers for name in self.reach.models_under(model)}
        return key(item.name) in borne and key(item.name) + OF != self._mount

    def _is_model(self, item: ListedItem) -> bool:
        if item.number is None:
            return False
        if any(key(model.name) == key(item.name) for model in self.models):
            if self.before_models and not self.batches and self.names.exactly(item.name):
                return self.has(item.name)
            # A kind has one line, so another with its name is the gear that the kind is named for.
            repeated = self._named and key(self._named.name) == key(item.name)
            return not (repeated and self.names.exactly(item.name))
        if "," in item.name or self.names.find(item.name):
            return False
        said = stem(item.name)
        stems = (stem(entry.name) for entry in (self.entry, *self.models))
        return any(said <= known or known <= said for known in stems)

    def _count(self, line: ListedLine, text: str, gear: Counter[str], times: int = 1, of: str = "") -> None:
        for item in self._items(line, text):
            name = of + key(self.names.guess(item.name, line, self.notices) or item.name)
            self.items.setdefault(name, item)
            gear[name] += times * (1 if item.number is None else item.number)

    def _items(self, line: ListedLine, text: str) -> Iterator[ListedItem]:
        def is_one_name(run: str) -> bool:
            # Repeated words do not tell names apart, yet “Axe and shield, Axe” is two.
            said = read_item(line, run).name
            name = self.names.find(said)
            return name is not None and len(words(said)) <= len(words(name))

        for said in split_names(text, is_one_name):
            item, whole = read_item(line, said), self.names.exactly(said)
            # “2x Pistol” counts pistols, though an option “2x Pistols” may hold them.
            if whole and (words(whole) == words(said) or not (item.number and self.names.exactly(item.name))):
                item = ListedItem(line, said)
            counted = _COUNTED.fullmatch(item.name)
            if item.number is None and counted and not self.names.find(item.name):
                item = item._replace(name=counted[2], number=int(counted[1]))
            if item.number is not None:
                self.counts_gear = True
            yield item
