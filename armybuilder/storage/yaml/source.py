"""One YAML file: its data, cached by content, and the line on which any part of it stands."""

import hashlib
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from armybuilder.rules import InputError
from armybuilder.rules.words import slug
from armybuilder.storage.files import cache_folder, decode, read_bytes
from armybuilder.version import __version__

from .parsing import Data, Span, parse

MAX_CATALOG_FILE = 2 * 2**20

Trail = Sequence[str | int]  # the keys and positions that lead to a value


class Source:
    def __init__(self, text: str, path: Path | None = None) -> None:
        self.text, self.path = text, path

    @classmethod
    def cached(cls, path: Path) -> "Source":
        """Parsing YAML takes some hundreds of times as long as reading the same data from JSON."""
        raw = read_bytes(path, MAX_CATALOG_FILE)
        decoded = decode(raw, path)
        source = cls(decoded.text, path)
        content = hashlib.sha256(__version__.encode() + raw).hexdigest()
        store = cache_folder() / f"{hashlib.sha256(os.fsencode(path.absolute())).hexdigest()[:32]}.json"
        try:
            kept = json.loads(store.read_bytes())[content]
            source.data, source.warnings = kept["data"], [(line, cause) for line, cause in kept["warnings"]]
        except (OSError, ValueError, LookupError, TypeError):
            text = json.dumps({content: {"data": source.data, "warnings": source.warnings}})
            with suppress(OSError):  # without a cache we are only slower, and a torn one fails to load
                store.parent.mkdir(parents=True, exist_ok=True)
                store.write_text(text, encoding="ascii")
        if decoded.warning:
            source.warnings = [(1, decoded.warning), *source.warnings]
        return source

    @cached_property
    def span(self) -> Span:
        return parse(self.text, self.path)

    @cached_property
    def data(self) -> Data:
        return self.span.data

    @cached_property
    def warnings(self) -> Sequence[tuple[int, str]]:
        """Each line on which text may have been lost or misread, with a sentence."""
        return self.span.warnings

    def at(self, steps: Trail) -> Data:
        """The data at the end of a trail that `follow` gave."""
        data = self.data
        for step in steps:
            data = data[step]
        return data

    def line(self, trail: Trail) -> int:
        """Where the trail ends, or as far along it as the file goes."""
        span = self.span
        for step in follow(self.data, trail):
            span = span.children.get(step, span)
        return span.line

    def error(self, cause: str, trail: Trail = ()) -> InputError:
        """An error at the trail's line, for the caller to raise."""
        return InputError(cause, self.path, self.line(trail))


def key_in(mapping: dict[str, Data], word: str) -> str | None:
    """A key as the file spells it."""
    return word if word in mapping else next((key for key in mapping if slug(key) == slug(word)), None)


def get(data: Data, word: str) -> Data:
    """The value under a key, however the key is spelt; None if there is none."""
    return data.get(key_in(data, word) or word) if isinstance(data, dict) else None


def follow(data: Data, trail: Trail) -> list[str | int]:
    """The trail as the file spells it, as far as it leads. An id may stand in a list, alone or as a key."""
    found: list[str | int] = []
    for step in trail:
        steps: list[str | int] = []
        if isinstance(data, dict) and (key := key_in(data, str(step))) is not None:
            steps = [key]
        elif isinstance(data, list) and isinstance(step, int):
            steps = [step] if step < len(data) else []
        elif isinstance(data, list):
            for at, item in enumerate(data):
                if isinstance(item, str) and slug(item) == slug(str(step)):
                    steps = [at]
                elif isinstance(item, dict) and (key := key_in(item, str(step))) is not None:
                    steps = [at, key]
        if not steps and not (step == 0 and isinstance(data, dict)):  # a list of one may be written bare
            break
        for real in steps:
            data = data[real]
        found += steps
    return found
