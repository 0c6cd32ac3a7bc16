"""Numbers the states of a duel as they are reached."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from armybuilder.combat.model.results import UNDECIDED, ending_of
from armybuilder.combat.model.state import Key, State, Track
from armybuilder.combat.rolls.exact import TooLarge
from armybuilder.combat.rolls.roll import Column

DIRECT_BITS = 21  # the size of the table that is indexed by a state's code, or by the front of it
MAX_SLOTS = 2**25


class Growing:
    """An array that can be added to cheaply."""

    def __init__(self, dtype: type, *values: float, room: int = 0) -> None:
        self._room: Column = np.empty(room + len(values), dtype)
        self.array = self._room[: len(values)]
        self.array[:] = values

    def extend(self, count: int) -> Column:
        """Make room for `count` more, and return that room."""
        used = len(self.array)
        if used + count > len(self._room):
            self._room = np.empty(2 * (used + count), self._room.dtype)
            self._room[:used] = self.array
        self.array = self._room[: used + count]
        return self.array[used:]

    def add(self, values: Column) -> None:
        self.extend(values.size).reshape(values.shape)[...] = values

    def padded(self, length: int, value: float) -> Column:
        """The array, once it has been made so long with this value."""
        if len(self.array) < length:
            self.extend(length - len(self.array))[:] = value
        return self.array


class States:
    """A state's code has its counters as digits. Its id counts up from 0, so vectors of states stay short."""

    def __init__(self, tracks: Mapping[Key, Track]) -> None:
        self._keys = list(tracks)
        self._sizes = [track.most + 1 for track in tracks.values()]
        self._strides = {key: math.prod(self._sizes[at + 1 :]) for at, key in enumerate(tracks)}
        space = math.prod(self._sizes)
        # Few of a large space's codes are ever reached, so its table is handed out a page at a time.
        self._page_bits = max(0, space.bit_length() - DIRECT_BITS)
        if 2**self._page_bits > MAX_SLOTS:
            raise TooLarge
        self._pages = np.full((space >> self._page_bits) + 1 if self._page_bits else 0, -1, np.int32)
        self._table = Growing(np.int32)
        self._table.extend(0 if self._page_bits else space)[:] = -1
        self._codes = Growing(np.int64)
        self.over = Growing(np.int64)  # the ids of the states in which a side is out
        self.endings = Growing(np.int64)  # and for each of those, who is left standing

    def __len__(self) -> int:
        return len(self._codes.array)

    def state(self, ids: Column) -> State:
        digits = _last_digits(self._codes.array.take(ids), self._sizes)
        return dict(zip(self._keys, digits, strict=True))

    def left(self, ids: Column) -> list[Column]:
        """The two strengths."""
        return _last_digits(self._codes.array.take(ids), self._sizes[-2:])

    def code(self, state: State) -> Column:
        """The smallest columns are added first, so that few passes are made at the full size."""
        return sum(sorted((state[key] * stride for key, stride in self._strides.items()), key=np.size))

    def ids(self, codes: Column) -> Column:
        slots = self._slots(codes)
        table = self._table.array
        ids = table.take(slots)
        (unknown,) = (ids < 0).nonzero()
        if len(unknown):
            wanted = slots.take(unknown)
            table[wanted] = unknown  # of the places that hold one code, just one reads its own number back
            fresh = np.sort(codes.take(unknown[table.take(wanted) == unknown]))
            numbers = np.arange(len(self), len(self) + len(fresh))
            table[self._slots(fresh)] = numbers
            ids.put(unknown, table.take(wanted))
            self._codes.add(fresh)
            endings = ending_of(self.left(numbers))
            is_over = endings != UNDECIDED
            self.over.add(numbers[is_over])
            self.endings.add(endings[is_over])
        return ids

    def _slots(self, codes: Column) -> Column:
        if not (bits := self._page_bits):
            return codes
        pages = codes >> bits
        starts = self._pages.take(pages)
        if len(fresh := np.unique(pages[starts < 0])):
            used = len(self._table.array)
            if used + (len(fresh) << bits) > MAX_SLOTS:
                raise TooLarge
            self._pages[fresh] = used + (np.arange(len(fresh)) << bits)
            self._table.extend(len(fresh) << bits)[:] = -1
            starts = self._pages.take(pages)
        return starts + (codes & (1 << bits) - 1)


def _last_digits(codes: Column, sizes: Sequence[int]) -> list[Column]:
    digits = []
    for size in reversed(sizes):
        rest = codes // size  # NumPy divides several times faster than it takes a remainder
        digits.append(codes - rest * size)
        codes = rest
    return digits[::-1]
