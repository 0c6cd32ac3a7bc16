"""Every attribute and part that we know of each kind of element, so that no other is ignored in silence.

The words that choose a meaning, such as a modifier's type, are known where they are read.
"""

import math
from collections.abc import Iterator

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import kind_of, to_number

# These are for the data's editor, or only lay out another program's window.
_ANYWHERE = """id name comment sortIndex alias noindex childName hidden page book publicationId readme
    flatten collapsible exportable childForcesLabel showTracker"""
_QUERY = """type value field scope childId shared percentValue includeChildSelections includeChildForces
    traverseAssociationGroup"""
_TESTS = "conditions conditionGroups localConditionGroups"
_MODIFIERS = "modifiers modifierGroups"
_INFO = f"{_MODIFIERS} profiles rules infoGroups infoLinks"
_OPTION = f"""{_INFO} import collective constraints categoryLinks costs selectionEntries selectionEntryGroups
    entryLinks defaultAmount defaultSelectionEntryId associations associationLinks"""
_FORCE = f"{_INFO} constraints categoryLinks costs forceEntries forceEntryLinks"
_ASSOCIATION = f"{_QUERY} {_TESTS} min max label action splittingBehavior defaultSelectionEntryId import"
_LINK = "targetId type"
_WORDS = {
    "selectionEntry": f"{_OPTION} type subType",
    "selectionEntryGroup": _OPTION,
    "entryLink": f"{_OPTION} {_LINK}",
    "forceEntry": _FORCE,
    "forceEntryLink": f"{_FORCE} {_LINK}",
    "categoryEntry": f"{_INFO} constraints description",
    "categoryLink": f"{_INFO} {_LINK} constraints primary",
    "profile": f"{_INFO} typeId typeName profileTypeId profileTypeName characteristics attributes",
    "rule": f"{_INFO} description",
    "infoGroup": _INFO,
    "infoLink": f"{_INFO} {_LINK} import",
    "cost": "typeId costTypeId value",
    "constraint": f"{_QUERY} negative automatic message",
    "modifier": f"{_TESTS} repeats type field value scope affects join arg position skipIfPresent automatic",
    "modifierGroup": f"{_TESTS} {_MODIFIERS} repeats type",
    "condition": f"{_QUERY} queryFromSelf",
    "conditionGroup": f"{_TESTS} type min max",
    "localConditionGroup": f"{_QUERY} {_TESTS} repeats roundUp",
    "repeat": f"{_QUERY} repeats roundUp",
    "association": _ASSOCIATION,
    "associationLink": f"{_ASSOCIATION} {_LINK}",
}
_KNOWN = {kind: frozenset(f"{words} {_ANYWHERE}".split()) for kind, words in _WORDS.items()}
# The parts that belong to an element's own rules. Its options and descriptions answer for themselves.
_RULES = (
    f"{_TESTS} {_MODIFIERS} repeats constraints costs categoryLinks associations associationLinks".split()
)

_FLAGS = (
    "hidden", "import", "collective", "primary", "shared", "percentValue", "includeChildSelections",
    "includeChildForces", "roundUp", "negative", "traverseAssociationGroup", "queryFromSelf",
)  # fmt: skip
_NUMBERS = ("value", "min", "max", "repeats", "position")
_CHOICES = {
    ("selectionEntry", "type"): ("unit", "model", "upgrade", "mount", "crew"),
    ("selectionEntry", "subType"): ("mount", "crew", "unit-group"),
    ("modifierGroup", "type"): ("and",),
    ("association", "action"): ("group", "append"),
}


def unknown_words(element: Element) -> Iterator[str]:
    """The attributes, values and parts of an element and of its rules that mean nothing here."""
    kind = kind_of(element)
    known = _KNOWN.get(kind)
    if known is None:
        yield kind
        return
    for name, value in element.items():
        if name not in known:
            yield name
        elif value and not _is_allowed(kind, name, value):
            yield value
    for part in element.iterchildren("{*}*"):
        name = kind_of(part)
        if name not in known and (len(part) or part.text):
            yield name
        elif name in _RULES:
            for rule in part.iterchildren("{*}*"):
                yield from unknown_words(rule)


def is_number(text: str) -> bool:
    """Whether a text spells a finite number."""
    return not math.isnan(to_number(text, math.nan))


def _is_allowed(kind: str, name: str, value: str) -> bool:
    if name in _FLAGS:
        return value in ("true", "false", "1", "0")
    if name in _NUMBERS and (kind, name) != ("modifier", "value"):  # whose field says what it should be
        return is_number(value)
    return value in _CHOICES.get((kind, name), (value,))
