"""YAML text to plain data, within limits.

Every scalar stays text (or None), so that a unit named `No` or `1.10` keeps its name; each field then reads
its own kind of value. Tags are never acted on, so nothing in a file can run code.

YAML gives a meaning to some things that people type in prose: `Squad #1`, `!Kung`, `Null`. Under the keys
that hold prose these are kept as text. Elsewhere they keep YAML's meaning, and get a warning.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from armybuilder.rules import InputError
from armybuilder.rules.words import slug

MAX_DEPTH = 40
MAX_ALIASED = 100_000  # values that aliases may expand to

Data = Any  # str, None, list[Data] or dict[str, Data]

_NULLS = {"", "~", "null", "Null", "NULL"}
_PROSE = {
    "about", "author", "flavor", "heading", "message", "name", "notes", "price-note", "remedy", "reminder",
    "ruling", "short", "text", "steps", "rulings", "house", "table",
}  # fmt: skip
_IDS = {"unit", "units", "has", "options", "tags", "like", "slot", "game"}  # where Null is somebody's name
_COLON = re.compile(r" *:")
_NUMBER_SIGN = re.compile(r" +#\d.*")
_TIGHT_COMMENT = re.compile(r" +(#[^\s#].*|# \d+ *$)", re.MULTILINE)
_LONE_DASH = re.compile(r"(?<=: )( *)-(?= *(?:$|[,}]| #))", re.MULTILINE)  # `save: -`, which YAML refuses
_DASH = "\ufdd0"  # stands in for it while parsing; Unicode keeps this code for such uses
_ODD_SPACE = re.compile(
    r"^[ \u00a0]*(?:-\u00a0)?|(?<=[:,])[\t\u00a0]+|[\t\u00a0]{1,80}(?= {0,80}(?:$|#))", re.MULTILINE
)
_FENCE = re.compile(r"^`(?=``\w* *$)", re.MULTILINE)


class DuplicateKeyError(InputError):
    """A mapping has one key twice. Unlike an error of syntax, it is never the echo of an earlier one."""


class Plain(str):
    """A scalar that stood without quotes, and so may be written back without them."""


@dataclass
class Span:
    """A value and where it stands in the text."""

    data: Data
    line: int
    start: int
    end: int
    block: bool = False  # a collection written an item a line, or a scalar after | or >
    children: dict[str | int, "Span"] = field(default_factory=dict)
    key: "Span | None" = None
    size: int = 1
    warnings: Sequence[tuple[int, str]] = ()  # of a whole document: where text may have been lost, and why


def parse(text: str, path: Path | None = None) -> Span:
    """The text's data, with the place of every value. Raises an InputError with its line."""
    from ruamel.yaml import YAML  # a cached catalog never needs it
    from ruamel.yaml.error import YAMLError

    # Pasted text brings no-break spaces, tabs and code fences. Swapping one for one keeps every position.
    text = _FENCE.sub("#", _ODD_SPACE.sub(_blanks, text))
    try:
        events = YAML(typ="safe", pure=True).parse(_LONE_DASH.sub(rf"\1{_DASH}", text))
        return _Builder(events, text, path).document()
    except YAMLError as error:
        raise _explain(error, text, path) from None
    except (AssertionError, ValueError, OverflowError):  # a strange %YAML directive or escape
        raise InputError("This is not valid YAML.", path) from None


def _blanks(match: re.Match[str]) -> str:
    return match[0].replace("\t", " ").replace("\u00a0", " ")


def _explain(error: Any, text: str, path: Path | None) -> InputError:
    if hasattr(error, "position"):
        line = text.count("\n", 0, error.position) + 1
        return InputError("It holds a control character, so it may not be a text file.", path, line)
    problem, context = error.problem or "", error.context or ""
    unclosed = "flow" in context or "quoted" in context or "simple key" in context
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    if "'\\t'" in problem:
        cause = "It is indented with a tab. Use spaces."
    elif "mapping values are not allowed" in problem:
        cause = "A colon is out of place. Check the indentation, or put text that holds “: ” in quotes."
    elif "simple key" in context:
        cause = "A colon is missing after the key, or a space after the colon."
    elif "cannot start any token" in problem:
        cause = "Text that starts with @, % or ` must be put in quotes."
    elif "escape" in problem:
        cause = "A backslash stands inside double quotes. Use single quotes."
    elif unclosed and re.search(r" #\S.*[]}]", _line_of(text, mark)):
        cause = "A # starts a comment, so the bracket is never closed. Put text that holds a # in quotes."
    elif unclosed:
        cause = "A bracket or quote is not closed, or a comma is missing."
    elif "block" in context:
        cause = "The indentation does not match the lines above, or text follows a closing quote or bracket."
    else:
        cause = f"This is not valid YAML: {problem}."
    return InputError(cause, path, mark.line + 1 if mark else None)


def _line_of(text: str, mark: Any) -> str:
    return text[mark.index :].partition("\n")[0] if mark else ""


class _Builder:
    def __init__(self, events: Iterator[Any], text: str, path: Path | None) -> None:
        self.events, self.text, self.path = events, text, path
        self.anchors: dict[str, Span] = {}
        self.aliased = 0
        self.warnings: list[tuple[int, str]] = []

    def document(self) -> Span:
        found = Span(None, 1, 0, 0)
        for event in self.events:
            if type(event).__name__ == "DocumentStartEvent":
                span = self.value(next(self.events), 0)
                if span.data is not None and found.data is not None:
                    raise InputError(
                        "A second document starts here. Keep one to a file.", self.path, span.line
                    )
                found = found if span.data is None else span
        found.warnings = self.warnings
        return found

    def value(self, event: Any, depth: int, under: Span | None = None) -> Span:
        """`under` is the key that it stands under, alone or in a list."""
        kind = type(event).__name__
        span = Span(None, event.start_mark.line + 1, event.start_mark.index, event.end_mark.index)
        if depth > MAX_DEPTH:
            raise InputError(f"It is nested more than {MAX_DEPTH} deep.", self.path, span.line)
        if kind == "AliasEvent":
            return self.alias(event.anchor, span, depth)
        if kind == "ScalarEvent" and event.style:
            span.block, span.data = event.style in ("|", ">"), _whole(event.value.replace(_DASH, "-"))
        elif kind == "ScalarEvent":
            self.plain(event, span, under)
        else:
            span.block, span.data = not event.flow_style, {} if kind == "MappingStartEvent" else []
            self.fill(span, depth, under)
        if event.anchor:
            self.anchors[event.anchor] = span
        return span

    def plain(self, event: Any, span: Span, under: Span | None) -> None:
        """A scalar without quotes, with whatever YAML would take from its start or its end."""
        text, key = event.value.replace(_DASH, "-"), slug(under.data or "") if under else ""
        typed = self.text[span.start : span.end]
        if under and not typed and (colon := _COLON.match(self.text, under.end)):
            end = colon.end()  # an empty value's own mark may lie on a later line
        else:
            end = span.end
        is_name = text in ("Null", "NULL") and (under is None or key in _PROSE or key in _IDS)
        span.data = None if text in _NULLS and not is_name else Plain(text)
        if _loses_its_start(event, self.text):
            if key in _PROSE:
                span.data = " ".join(typed.split())
            else:
                self.warn(span.line, typed.split()[0], "is YAML's own mark")
        if key in _PROSE and typed and (tail := _NUMBER_SIGN.match(self.text, end)):
            span.data, span.end = f"{span.data or text}{tail[0].rstrip()}", end + len(tail[0].rstrip())
        elif (tail := _TIGHT_COMMENT.match(self.text, end)) and _may_be_text(key, text, tail[1]):
            self.warn(self.text.count("\n", 0, end) + 1, tail[1].rstrip(), "is a comment")

    def warn(self, line: int, lost: str, why: str) -> None:
        self.warnings.append(
            (line, f"“{lost[:60]}” {why}, and is left out. To keep it, put the text in quotes.")
        )

    def alias(self, name: str, span: Span, depth: int) -> Span:
        if name not in self.anchors:
            raise InputError(
                f"“*{name}” refers to nothing. If it is text, put it in quotes.", self.path, span.line
            )
        span.data, span.size = self.anchors[name].data, self.anchors[name].size
        self.aliased += span.size
        if self.aliased > MAX_ALIASED or depth + _depth(span.data) > MAX_DEPTH:
            raise InputError("Its aliases expand to too much.", self.path, span.line)
        return span

    def fill(self, span: Span, depth: int, under: Span | None) -> None:
        seen: dict[str, int] = {}
        while not type(event := next(self.events)).__name__.endswith("EndEvent"):
            child = self.value(event, depth + 1, under if isinstance(span.data, list) else None)
            if isinstance(span.data, list):
                span.children[len(span.data)] = child
                span.data.append(child.data)
            else:
                key = child
                child = self.value(next(self.events), depth + 1, key if isinstance(key.data, str) else None)
                self.put(span, key, child, seen)
            span.size += child.size
            span.end = child.end
        if not span.block:
            span.end = event.end_mark.index
        if isinstance(span.data, dict) and "<<" in span.data:
            merged = span.data.pop("<<")
            for source in merged if isinstance(merged, list) else [merged]:
                if not isinstance(source, dict):
                    raise InputError("“<<” must be given a mapping.", self.path, span.children["<<"].line)
                span.data |= {key: value for key, value in source.items() if slug(key) not in seen}

    def put(self, mapping: Span, key: Span, value: Span, seen: dict[str, int]) -> None:
        if not isinstance(key.data, str):
            raise InputError("A key must be a word, not empty or in brackets.", self.path, key.line)
        name = key.data.strip()
        last = next(reversed(mapping.children.values()), None)
        if last and last.key and not mapping.block and name.isdigit() and _continues(last, key, value):
            last.data, last.end = Plain(f"{last.data},{name}"), key.end
            mapping.data[last.key.data.strip()] = last.data
            return
        if slug(name) in seen:
            cause = f"“{name}” is given twice; it is also on line {seen[slug(name)]}. Keep one."
            raise DuplicateKeyError(cause, self.path, key.line)
        seen[slug(name)] = value.line = key.line
        value.key = key
        if value.start == value.end:  # an empty value's own mark may lie on a later line
            value.start = value.end = key.end
        mapping.children[name], mapping.data[name] = value, value.data


def _loses_its_start(event: Any, text: str) -> bool:
    """Whether it begins with a tag of no standard's, or with an anchor that nothing refers to."""
    if event.tag and not str(event.tag).startswith("tag:"):
        return True
    return bool(event.anchor) and f"*{event.anchor}" not in text


def _may_be_text(key: str, value: str, comment: str) -> bool:
    """Whether a comment with no space after its # looks like part of the value before it."""
    if key in _PROSE:
        return True
    if not value:
        return key == "colour" or re.fullmatch(r"#[0-9a-fA-F]{6} *", comment) is not None
    return comment[1].isdigit() and " " in value


def _continues(last: Span, key: Span, value: Span) -> bool:
    """In {points: 1,500} YAML sees a second key, 500, where a person sees one number."""
    ends_in_digit = isinstance(last.data, Plain) and last.data[-1].isdigit()
    return ends_in_digit and key.start == last.end + 1 and value.start == value.end


def _whole(text: str) -> str:
    """JSON writes an emoji as two escapes. Join such pairs, and replace a half that stands alone."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def values_in(data: Data) -> list[Data]:
    """What a mapping or a list holds. A scalar holds nothing."""
    if isinstance(data, dict):
        return list(data.values())
    return data if isinstance(data, list) else []


def _depth(data: Data) -> int:
    return 1 + max(map(_depth, values_in(data)), default=0)
