"""Changes YAML text to say new data, touching only the lines that differ.

A library's round trip re-spaces the whole file and ties a comment to the item before it, so that moving a
unit moves the wrong comment. Here the text is spliced at the positions that the parser reports.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from armybuilder.rules import InputError

from .emitting import BlockMapping, block, entry, flow, scalar
from .parsing import Data, Span, parse


class Edited(BlockMapping):
    """An item of a list that takes the place, and the comments, of the item that was at `index`."""

    def __init__(self, data: Data, index: int) -> None:
        super().__init__(data)
        self.index = index


def rewrite(text: str, data: dict[str, Data]) -> str:
    """The result always reads back as `data`, and keeps every comment, even those of what was removed."""
    root = parse(text)
    editor = _Splicer(text)
    comments = editor.comments(root, 0, len(text))
    if root.block and isinstance(root.data, dict):
        spliced = text[: root.start] + editor.block(root, data) + text[editor.line_end(root.end) :]
        with suppress(InputError):
            result = parse(spliced)
            if same(result.data, data):
                kept = _Splicer(spliced).comments(result, 0, len(spliced))
                strays = Counter(comments) - Counter(kept)  # any that the splice found no place for
                return "\n".join([spliced.removesuffix("\n"), *strays.elements(), ""])
    # JSON, or anchors whose meaning the edit would change: write it afresh, under its comments.
    return "\n".join([*comments, block(data), ""])


def same(old: Data, new: Data) -> bool:
    """Whether the file already says `new`, so that its text can stay."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(same(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(same, old, new))
    return bool(old == (scalar(new) if isinstance(new, int | float) else new))


def _match(span: Span, new: Data) -> Iterator[tuple[str | None, Span | None, Data]]:
    """Each new item with its key and the old item that it continues, if any."""
    if isinstance(new, dict):
        yield from ((key, span.children.get(key), value) for key, value in new.items())
        return
    free = dict(span.children)
    claimed = [free.pop(item.index, None) if isinstance(item, Edited) else None for item in new]
    for at, item in enumerate(new):
        if not isinstance(item, Edited):
            equal = next((index for index, child in free.items() if same(child.data, item)), None)
            claimed[at] = None if equal is None else free.pop(equal)
    for at, (item, child) in enumerate(zip(new, claimed, strict=True)):
        # A mapping that was changed where it stands is still the same item.
        near = free.get(at)
        if not child and near and isinstance(item, dict) and not isinstance(item, BlockMapping):
            child = free.pop(at) if isinstance(near.data, dict) and near.data.keys() & item.keys() else None
        yield None, child, item


def _alike(span: Span, new: Data) -> bool:
    return any(isinstance(span.data, kind) and isinstance(new, kind) for kind in (dict, list))


class _Splicer:
    def __init__(self, text: str) -> None:
        self.text = text

    def line_end(self, end: int) -> int:
        while end and self.text[end - 1].isspace():  # a | scalar runs on to the next key
            end -= 1
        found = self.text.find("\n", end)
        return len(self.text) if found < 0 else found

    def block(self, span: Span, new: Data) -> str:
        """Replaces the text from the start of a block collection to the end of its last line."""
        indent = span.start - self.text.rfind("\n", 0, span.start) - 1
        starts, start = {}, span.start
        for child in span.children.values():  # an item owns the comments above it
            starts[id(child)], start = start, self.line_end(child.end) + 1
        matches = list(_match(span, new))
        staying = {id(old) for _, old, _ in matches}
        # The comments of a removed item stay where it stood: above the next that stays, or else at the end.
        inherited: dict[int, list[str]] = {}
        orphans: list[str] = []
        for child in span.children.values():
            if id(child) in staying:
                inherited[id(child)], orphans = orphans, []
            else:
                left = self.comments(child, starts[id(child)], self.line_end(child.end))
                orphans += [" " * indent + comment for comment in left]
        chunks = []
        for key, old, value in matches:
            if old is None:
                chunks.append(entry(key, value, indent))
            else:
                start = starts[id(old)]
                chunks += inherited[id(old)]
                chunks.append(
                    " " * indent * (start == span.start) + self.item(start, key, old, value, indent)
                )
        return "\n".join([*chunks, *orphans]).lstrip()

    def item(self, start: int, key: str | None, old: Span, new: Data, indent: int) -> str:
        text, end = self.text, self.line_end(old.end)
        if same(old.data, new):
            return text[start:end]
        if old.block and _alike(old, new) and new:
            return text[start : old.start] + self.block(old, new)
        inline = _alike(old, new) and old.data if isinstance(new, dict | list) else "\n" not in str(new)
        if inline and not old.block and old.start < old.end and not self.comments(old, old.start, old.end):
            return text[start : old.start] + self.flow(old, new) + text[old.end : end]
        kept = self.comments(old, start, end)
        lines = "\n".join([*(" " * indent + comment for comment in kept), entry(key, new, indent)])
        first = start == 0 or text[start - 1] != "\n"  # its indentation is already there
        return lines.lstrip() if first else "\n" * (text[start] == "\n") + lines

    def flow(self, span: Span, new: Data) -> str:
        if same(span.data, new):
            return self.text[span.start : span.end]
        if not _alike(span, new):
            return flow(new)
        items = list(_match(span, new))
        olds = list(span.children.values())
        if [id(old) for _, old, _ in items] == list(map(id, olds)) and all(
            old.start < old.end for old in olds
        ):
            pieces, at = [], span.start
            for old, (*_, value) in zip(olds, items, strict=True):
                pieces += [self.text[at : old.start], self.flow(old, value)]
                at = old.end
            return "".join(pieces) + self.text[at : span.end]
        inner = ", ".join(
            ("" if key is None else f"{scalar(key)}: ")
            + (self.flow(old, value) if old and old.start < old.end else flow(value))
            for key, old, value in items
        )
        return "{" + inner + "}" if isinstance(new, dict) else f"[{inner}]"

    def comments(self, span: Span, start: int, end: int) -> list[str]:
        """Those between two positions. A # within a scalar of `span` starts none."""
        found, at = [], start
        for left, right in [*self.scalars(span), (end, end)]:
            found += re.findall(r"#.*", self.text[at : min(left, end)])
            at = max(at, right)
        return found

    def scalars(self, span: Span) -> Iterator[tuple[int, int]]:
        """Where each key and text starts and ends. After | or >, the text starts on the next line."""
        if span.key:
            yield span.key.start, span.key.end
        if isinstance(span.data, str):
            yield self.line_end(span.start + 1) if span.block else span.start, span.end
        for child in span.children.values():
            yield from self.scalars(child)
