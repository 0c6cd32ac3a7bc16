"""Stacks content down a page, and carries what does not fit on to the next."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .marks import Mark, MarkGroup


class Band(NamedTuple):
    """A full-width slice that is never split, such as one line."""

    height: float
    marks: Sequence[Mark] = ()


class Block(NamedTuple):
    """Bands that stay together, unless no page could hold them."""

    bands: Sequence[Band]
    gap: float = 0  # above it, except at the top of a page
    heading: Band | None = None  # shown above the first block on each page that has this heading


def stack(bands: Iterable[Band]) -> Band:
    """One band, made of these from top to bottom."""
    y, marks = 0.0, []
    for band in bands:
        marks.append(MarkGroup(0, y, band.marks))
        y += band.height
    return Band(y, marks)


def unbroken(blocks: Iterable[Block]) -> list[Band]:
    """The blocks as they stand on an endless page."""
    return _pages(blocks, float("inf"))[0]


def line_by_line(blocks: Iterable[Block]) -> Iterator[Block]:
    """The same content, free to break between pages after any band."""
    for block in blocks:
        for at, band in enumerate(block.bands):
            yield Block([band], 0 if at else block.gap, block.heading)


def in_pairs(blocks: Iterable[Block]) -> Iterator[Block]:
    """The same content, free to break between pages wherever that leaves no band alone."""
    for block in blocks:
        starts = [0, *range(2, len(block.bands) - 1)]
        for start, end in zip(starts, [*starts[1:], len(block.bands)], strict=True):
            yield Block(block.bands[start:end], 0 if start else block.gap, block.heading)


def paginate(blocks: Iterable[Block], room: float) -> list[Band]:
    """Share the blocks among pages that are `room` high, giving one band for each page."""
    return [stack(page) for page in _pages(blocks, room)]


def _pages(blocks: Iterable[Block], room: float) -> list[list[Band]]:
    pages: list[list[Band]] = [[]]
    used, shown = 0.0, None
    for block in blocks:
        heading = [block.heading] if block.heading else []
        whole = sum(band.height for band in (*heading, *block.bands)) <= room
        gap = [Band(block.gap)] if block.gap else []
        for piece in [block.bands] if whole else [[band] for band in block.bands]:
            bands = [*(gap if used else []), *(heading if block.heading is not shown else []), *piece]
            if used and used + sum(band.height for band in bands) > room + 0.01:
                pages.append([])
                used, bands = 0, [*heading, *piece]
            pages[-1] += bands
            used += sum(band.height for band in bands)
            shown, gap = block.heading, []
    return pages
