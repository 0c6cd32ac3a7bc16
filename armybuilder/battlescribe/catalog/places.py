"""The places under an entry, read only as far as they are asked for.

Shared groups can put thousands of options under every unit, nearly all of them hidden. A composite id
names the links on the way to its option, so finding one opens only those groups.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from armybuilder.rules.model.entry import Entry, Place


class Places(Mapping[str, Place]):
    """As `Entry.places`. `size` counts the places that an option takes up, with all that is in it."""

    def __init__(self, options: Sequence[Entry], size: Callable[[Entry], int]) -> None:
        self._options, self._size = options, size
        self._found: dict[str, Place] = {}
        self._closed: dict[str, Place] = {}  # linked groups, by how their members' ids begin
        self._open(options, groups=(), order=0, links="")

    def _open(self, options: Sequence[Entry], groups: tuple[Entry, ...], order: int, links: str) -> None:
        for option in options:
            labels = frozenset({option.id, *option.tags, *(group.id for group in groups)})
            place = self._found[option.id] = Place(option, groups, order, labels)
            if option.kind == "group":
                own_links = option.id.rpartition("::")[0]
                if own_links == links or own_links in self._closed:  # sibling groups may share a start
                    self._open(option.options, (*groups, option), order + 1, own_links)
                else:
                    self._closed[own_links] = place
            order += self._size(option)

    def __getitem__(self, id: str) -> Place:
        if id not in self._found:
            steps = id.split("::")
            for length in range(1, len(steps)):
                links = "::".join(steps[:length])
                place = self._closed.get(links)
                if place:
                    self._open(place.entry.options, (*place.groups, place.entry), place.order + 1, links)
                    self._closed.pop(links, None)  # only now, since another thread may be asking too
        return self._found[id]

    def __iter__(self) -> Iterator[str]:
        seen = set()
        waiting = list(reversed(self._options))
        while waiting:
            option = waiting.pop()
            if option.id not in seen:
                seen.add(option.id)
                yield option.id
            if option.kind == "group":
                waiting += reversed(option.options)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class LazyChoices(Mapping[str, Entry]):
    """As `Entry.choices`: the entries of those places that are not groups."""

    def __init__(self, places: Mapping[str, Place]) -> None:
        self._places = places

    def __getitem__(self, id: str) -> Entry:
        entry = self._places[id].entry
        if entry.kind == "group":
            raise KeyError(id)
        return entry

    def __iter__(self) -> Iterator[str]:
        return (id for id, place in self._places.items() if place.entry.kind != "group")

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return any(True for _ in self)
