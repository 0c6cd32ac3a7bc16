"""Data as YAML text, laid out as a person would type it."""

import json
import re

from .parsing import Data, Plain, values_in

WIDTH = 100

_BARE = re.compile(r"[^\W\d][\w .'’()/+&!?-]*(?<! )")
_UNSAFE_PLAIN = re.compile(r"[\n,\[\]{}]|: |\s#|^[!&*]|^(Null|NULL)$")
_RESERVED = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}


class BlockMapping(dict[str, Data]):
    """A mapping that is written a key a line, however short it is."""


def scalar(value: Data) -> str:
    """One value as YAML, in quotes only if it needs them."""
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return f"{value:.9f}".rstrip("0").rstrip(".")
    if isinstance(value, Plain) and not _UNSAFE_PLAIN.search(value):
        return value
    if _BARE.fullmatch(value) and value.lower() not in _RESERVED:
        return value
    return "".join(c if c.isprintable() else _escape(c) for c in json.dumps(value, ensure_ascii=False))


def _escape(character: str) -> str:
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def flow(value: Data) -> str:
    """A value on one line, in brackets if it holds others."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{scalar(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    return scalar(value)


def entry(key: str | None, value: Data, indent: int) -> str:
    """The lines of one key of a mapping or, with no key, of one item of a list."""
    lead = " " * indent + ("-" if key is None else f"{scalar(key)}:")
    if isinstance(value, str) and "\n" in value and _fits_literal(value):
        lines = (" " * (indent + 2) + line if line else "" for line in value.split("\n"))
        return "\n".join((f"{lead} |-", *lines))
    line = f"{lead} {flow(value)}"
    if not value or not isinstance(value, dict | list) or (len(line) <= WIDTH and not _has_block(value)):
        return line
    lines_below = block(value, indent + 2)
    return f"{lead} {lines_below.lstrip()}" if key is None else f"{lead}\n{lines_below}"


def block(value: Data, indent: int = 0) -> str:
    """A mapping or list with a line for each item."""
    items = value.items() if isinstance(value, dict) else ((None, item) for item in value)
    return "\n".join(entry(key, item, indent) for key, item in items)


def _has_block(value: Data) -> bool:
    return isinstance(value, BlockMapping) or any(map(_has_block, values_in(value)))


def _fits_literal(text: str) -> bool:
    return text == text.strip() and all(
        line.isprintable() and line == line.rstrip() for line in text.split("\n")
    )
