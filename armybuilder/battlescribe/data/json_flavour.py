"""New Recruit's JSON, read as the elements that the same file would have in XML.

Each object is written out as XML as it is decoded, and lxml parses the whole. That is much quicker than
making an element at a time. Below, `bytes` are finished XML, and a `str` is still the data's own text.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from armybuilder.rules import InputError

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

# XML has these as text. Every other plain value is an attribute.
_TEXTS = frozenset({"$text", "description", "comment", "readme", "customNotes", "alias"})
_CATALOGUE_HEADER = {"id", "name", "revision", "library", "gameSystemId", "battleScribeVersion"}
_OPENING = re.compile(rb'\W*\{\s*"(gameSystem|catalogue|roster)"\s*:\s*\{')
_NAME = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)
_SPECIAL = re.compile('[&<>"\x00-\x1f\ud800-\udfff\ufffe\uffff]')
_ESCAPES = {character: f"&#{ord(character)};" for character in '&<>"\t\n\r'}  # XML cannot hold the rest

Pairs = list[tuple[str, Any]]


def json_kind(head: bytes) -> str:
    """The root's tag, such as "catalogue", if a file that starts so is New Recruit's JSON. Else empty."""
    opening = _OPENING.match(head[:1000].replace(b"\0", b""))
    if opening is None:
        return ""
    return opening[1].decode()


def read_json(data: bytes, path: Path) -> Element:
    """The whole file."""
    from lxml import etree

    written = _decode(data, path, _XmlWriter().write)
    try:
        return etree.fromstring(_element("file", written))[0]
    except etree.XMLSyntaxError as error:
        cause = str(error.msg).partition(", line")[0]
        if "depth" in cause:
            raise InputError("Its JSON is nested too deeply.", path) from None
        raise InputError(f"Its JSON is not as New Recruit writes it: {cause}.", path) from None


def read_json_header(data: bytes, path: Path) -> Element:
    """The root element alone."""
    kind = json_kind(data)
    fields = _decode(data, path, hook=None)[kind]
    plain = {key: value for key, value in fields.items() if not isinstance(value, list)}
    return read_json(json.dumps({kind: plain}).encode(), path)


def header_from_tail(tail: bytes, path: Path) -> Element | None:
    """A catalogue's root element, if its attributes follow its last list, as they do in most."""
    closing = tail.rpartition(b"]")[2].lstrip().removeprefix(b",")
    try:
        header = read_json(b'{"catalogue": {' + closing, path)
    except InputError:
        return None
    if _CATALOGUE_HEADER.issubset(header.keys()):
        return header
    return None


def _decode(data: bytes, path: Path, hook: Callable[[Pairs], bytes] | None) -> Any:
    """Numbers stay as they are spelt."""
    try:
        return json.loads(
            data, object_pairs_hook=hook, parse_int=str, parse_float=str, parse_constant=str, strict=False
        )
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(f"Its JSON is damaged or cut short: {cause}.", path, error.lineno) from None
    except UnicodeDecodeError:
        raise InputError("Its JSON is damaged: it is not in UTF-8.", path) from None
    except ValueError as error:
        raise InputError(f"Its JSON is not as New Recruit writes it: {error}.", path) from None
    except RecursionError:
        raise InputError("Its JSON is nested too deeply.", path) from None


class _XmlWriter:
    """Remembers each attribute that it has written, since most come again and again."""

    def __init__(self) -> None:
        self._attributes: dict[tuple[str, Any], bytes] = {}

    def write(self, pairs: Pairs) -> bytes:
        """An object as an element without its tags: its attributes, a `>`, and what it holds."""
        attributes, inside, known = [], [b">"], self._attributes
        for pair in pairs:
            key, value = pair
            if type(value) is list:
                inside.append(_list(key, value))
            elif type(value) is bytes:
                inside.append(_element(key, value))
            elif key in _TEXTS:
                inside.append(_text(key, value))
            else:
                attributes.append(known.get(pair) or known.setdefault(pair, _attribute(key, value)))
        return b"".join(attributes + inside)


def _attribute(key: str, value: object) -> bytes:
    if value is None or key == "xmlns":
        return b""
    return b' %b="%b"' % (_name(key), _escaped(value))


def _list(key: str, items: list[Any]) -> bytes:
    if key in _TEXTS or not items:
        return b"".join(_text(key, item) for item in items)
    opening, between, closing = _list_tags(key)
    try:
        return opening + between.join(items) + closing
    except TypeError:  # not all are objects
        return _list(key, [item if type(item) is bytes else b">" + _escaped(item) for item in items])


@lru_cache(maxsize=256)
def _list_tags(key: str) -> tuple[bytes, bytes, bytes]:
    """What goes before, between and after its items: in `sharedProfiles`, each is a `profile`."""
    singular = re.sub("ies$", "y", key.removeprefix("shared")).removesuffix("s") or key
    holder, item = _name(key), _name(singular[:1].lower() + singular[1:])
    return b"<%b><%b" % (holder, item), b"</%b><%b" % (item, item), b"</%b></%b>" % (item, holder)


def _element(key: str, written: bytes) -> bytes:
    return b"<%b%b</%b>" % (_name(key), written, _name(key))


def _text(key: str, value: object) -> bytes:
    if value is None:
        return b""
    if key == "$text":
        return _escaped(value)
    return _element(key, b">" + _escaped(value))


@lru_cache(maxsize=256)
def _name(key: str) -> bytes:
    if not _NAME.fullmatch(key):
        raise ValueError(f"it has the key “{key}”")
    return key.encode()


def _escaped(value: object) -> bytes:
    if not isinstance(value, str):
        value = str(value).lower()  # true or false
    return _SPECIAL.sub(_escape, value).encode()


def _escape(special: re.Match[str]) -> str:
    return _ESCAPES.get(special[0], " ")
