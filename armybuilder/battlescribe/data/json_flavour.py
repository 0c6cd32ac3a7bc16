"""New Recruit's JSON, read as the elements that the same file would have in XML."""

from __future__ import annotations

import json
import re
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from armybuilder.rules import InputError

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

MAX_NESTING = 256  # of elements, as in XML

# XML has these as elements. Every other plain value is an attribute.
_TEXTS = frozenset({"description", "comment", "readme", "customNotes", "alias"})
_CATALOGUE_HEADER = {"id", "name", "revision", "library", "gameSystemId", "battleScribeVersion"}
_OPENING = re.compile(rb'\W*\{\s*"(gameSystem|catalogue|roster)"\s*:\s*\{')
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Fields = dict[str, Any]


def json_kind(head: bytes) -> str:
    """The root's tag, such as "catalogue", if a file that starts so is New Recruit's JSON. Else empty."""
    opening = _OPENING.match(head.replace(b"\0", b""))
    if opening is None:
        return ""
    return opening[1].decode()


def read_json(data: bytes, path: Path) -> Element:
    """The whole file."""
    return _root(*_load(data, path), path)


def read_json_header(data: bytes, path: Path) -> Element:
    """The root element alone."""
    kind, fields = _load(data, path)
    plain = {key: value for key, value in fields.items() if not isinstance(value, list | dict)}
    return _root(kind, plain, path)


def header_from_tail(tail: bytes, path: Path) -> Element | None:
    """A catalogue's root element, if its attributes follow its last list, as they do in most."""
    closing = tail.rpartition(b"]")[2].lstrip().removeprefix(b",")
    try:
        header = read_json_header(b'{"catalogue": {' + closing, path)
    except InputError:
        return None
    if _CATALOGUE_HEADER.issubset(header.keys()):
        return header
    return None


def _load(data: bytes, path: Path) -> tuple[str, Fields]:
    try:
        whole = json.loads(data, parse_int=str, parse_float=str, parse_constant=str, strict=False)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(f"Its JSON is damaged or cut short: {cause}.", path, error.lineno) from None
    except UnicodeDecodeError:
        raise InputError("Its JSON is damaged: it is not in UTF-8.", path) from None
    except RecursionError:
        raise InputError("Its JSON is nested too deeply.", path) from None
    kind = json_kind(data[:200])
    if not kind or not isinstance(whole.get(kind), dict):
        raise InputError("It is not a BattleScribe file.", path)
    return kind, whole[kind]


def _root(kind: str, fields: Fields, path: Path) -> Element:
    from lxml import etree

    fields.pop("xmlns", None)
    root = etree.Element(kind)
    try:
        _fill(root, fields)
    except ValueError as error:
        raise InputError(f"Its JSON is not as New Recruit writes it: {error}.", path) from None
    except RecursionError:
        raise InputError("Its JSON is nested too deeply.", path) from None
    return root


def _fill(root: Element, root_fields: Fields) -> None:
    from lxml.etree import SubElement

    def fill(element: Element, fields: Fields, depth: int) -> None:
        if depth > MAX_NESTING:
            raise RecursionError
        for key, value in fields.items():
            if value is True:
                value = "true"
            elif value is False:
                value = "false"
            if isinstance(value, str):
                if not value.isprintable():
                    value = _NOT_IN_XML.sub(" ", value)
                if key == "$text":
                    element.text = value
                elif key in _TEXTS:
                    SubElement(element, key).text = value
                else:
                    element.set(key, value)
            elif isinstance(value, dict):
                fill(SubElement(element, key), value, depth + 1)
            elif value and key in _TEXTS:
                for text in value:
                    fill(element, {key: text}, depth + 1)
            elif value:
                holder, tag = SubElement(element, key), _item_tag(key)
                for item in value:
                    if not isinstance(item, dict):
                        item = {"$text": str(item)}
                    fill(SubElement(holder, tag), item, depth + 2)

    fill(root, root_fields, 0)


@lru_cache(maxsize=256)
def _item_tag(holder: str) -> str:
    """What a list holds: `sharedSelectionEntries` has a `selectionEntry` for each item."""
    plural = holder.removeprefix("shared")
    singular = re.sub("ies$", "y", plural).removesuffix("s")
    return singular[:1].lower() + singular[1:]
