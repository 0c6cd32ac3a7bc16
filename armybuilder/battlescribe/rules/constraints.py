"""Reads constraints into limits."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Literal

from lxml.etree import _Element as Element

from armybuilder.battlescribe.data.items import Item, flag, to_number
from armybuilder.rules.model.effects import Limit
from armybuilder.rules.model.measures import ARMY, FORCE, PARENT, SELF, Amount

from .amounts import UnlessOff
from .conditions import Conditions
from .index import Index, UnknownWordError
from .messages import NameAt, worded
from .modifiers import Modifiers, unchecked
from .predicates import HasScope
from .queries import ANY

Owner = Literal["entry", "group", "category", "force"]
_SIDES: dict[str, tuple[Literal["min", "max"], ...]] = {
    "min": ("min",),
    "max": ("max",),
    "exactly": ("min", "max"),
}


def read_limits(index: Index, item: Item, modifiers: Modifiers, owner: Owner, id: str) -> list[Limit]:
    """`id` is that of the entry that will carry them."""
    limits = list(modifiers.limits)
    for element in item.all("constraints"):
        try:
            limits += _limits(index, item, modifiers, owner, id, element)
        except UnknownWordError as unknown:
            limits.append(unchecked(str(unknown)))
    return limits


def _limits(
    index: Index, item: Item, modifiers: Modifiers, owner: Owner, id: str, element: Element
) -> Iterator[Limit]:
    type, field, key = element.get("type", ""), element.get("field", "selections"), element.get("id", "")
    if type not in _SIDES:
        raise UnknownWordError(type)
    bound = _unless_off(modifiers.value(key, to_number(element.get("value"))), flag(element, "negative"))
    if bound == math.inf or (type == "min" and bound == 0 and field == "selections"):
        return
    shared = flag(element, "shared", True) or item.link is None or owner == "category"
    label = item.id if shared else id
    of_kind = owner == "force" and _is_about_forces(index, element)
    if (owner == "force" and not of_kind) or (owner == "entry" and element.get("scope") == "self"):
        label = ANY if owner == "force" or field == "selections" else label
    child = element.get("childId") if element.get("scope") == "self" or field == "associations" else None
    if child or field == "associations":
        label = child or ANY
    conditions = Conditions(index, in_group=owner in ("group", "category"))
    match = label if child or label == ANY else id
    # A force's limit on its selections is one on its units, whatever it says of their options.
    of_units = owner == "force" and field == "selections" and not of_kind
    measure = conditions.measure(element, label, match, shallow=of_units, of_forces=of_kind)
    currency = index.currencies.get(field.removeprefix("limit::"))
    holder = [*element.iterancestors()][1].get("id")
    scope = conditions.scope(element.get("scope", "parent"))
    applies = 1 if scope in (SELF, PARENT, FORCE, ARMY) else HasScope(scope)
    subject = (child and index.name_of(child)) or item.name
    if field == "associations":
        subject = f"{item.name}, attached {index.name_of(label) or 'units'}"
    elif of_units and not child:
        subject = f"{item.name}, units"
    for side in _SIDES[type]:
        limit = Limit(
            f"{holder}/{key}" if shared else f"{item.route}::{holder}/{key}",
            side,
            measure,
            bound=conditions.value(element, bound, match),
            when=applies,
            subject=f"{subject} ({currency})" if currency else subject,
            automatic=flag(element, "automatic"),
        )
        message = element.get("message")
        if message:
            given = {
                "value": bound,
                "of": subject,
                "field": currency or field,
                "scope": NameAt(scope),
                "%": "%" if flag(element, "percentValue") else "",
            }
            limit = worded(limit, message, index, item.name, given)
        yield limit


def _is_about_forces(index: Index, element: Element) -> bool:
    """Whether a force's constraint is on the number or cost of forces of its kind, not on what one holds."""
    field = element.get("field")
    looks_out = element.get("scope", "parent") in ("parent", "roster") and field != "associations"
    return field == "forces" or (index.by_new_recruit and looks_out)


def _unless_off(bound: Amount, may_be_negative: bool) -> Amount:
    """-1 turns a constraint off."""
    if may_be_negative:
        return bound
    if isinstance(bound, int | float):
        return math.inf if bound == -1 else bound
    return UnlessOff(bound)
