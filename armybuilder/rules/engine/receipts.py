"""Where a price or a stat came from."""

from collections.abc import Iterator
from dataclasses import dataclass

from armybuilder.rules.model.effects import ADD, MULTIPLY
from armybuilder.rules.model.measures import Amount, Field, Formula
from armybuilder.rules.words import Value, show, tidy

from .node import Node


@dataclass(frozen=True)
class ReceiptLine:
    label: str  # the name of what made the change
    change: str  # "+100", "× 5", "= 3"
    result: Value  # the value so far
    detail: str = ""  # "3 × 4", or the formula behind the change


@dataclass(frozen=True)
class Receipt:
    lines: tuple[ReceiptLine, ...]
    value: Value

    @property
    def base(self) -> Value:
        """The value once it has been set, before anything is added to it."""
        return next(
            line.result for line in self.lines[::-1] if line is self.lines[0] or line.change[0] == "="
        )


def stat_receipt(node: Node, stat: str) -> Receipt:
    """A stat's printed value, then each effect on it."""
    field = Field("stat", stat)
    base = node.base(field)
    first = ReceiptLine(node.entry.name, show(base), base, _formula(node.entry.stats.get(stat, 0)))
    return Receipt((first, *_effects(node, field, base)), node.value(field))


def cost_receipt(node: Node, currency: str) -> Receipt:
    """A node's own price and the effects on it, then its options, then the effects on the total."""
    price, total = Field("price", currency), Field("total", currency)
    base = node.base(price)
    lines = [ReceiptLine(node.entry.name, show(base), base, _formula(node.entry.costs.get(currency, 0)))]
    lines += _effects(node, price, base)
    so_far = node.amount(price)
    for child in node.children:
        each = child.amount(total)
        if not each:
            continue
        so_far = tidy(so_far + each * child.count)
        if child.count > 1:
            detail = f"{child.count} × {show(each)}"
        elif child.children:
            detail = ", ".join(f"{line.label} {line.change}" for line in cost_receipt(child, currency).lines)
        else:
            detail = _formula(child.entry.costs.get(currency, 0))
        lines.append(ReceiptLine(child.name, signed(each * child.count), so_far, detail))
    return Receipt((*lines, *_effects(node, total, so_far)), node.value(total))


def signed(value: Value) -> str:
    """A change as a receipt shows it: “+5” or “−5”."""
    return show(value) if isinstance(value, str) or value < 0 else f"+{show(value)}"


def _effects(node: Node, field: Field, base: Value) -> Iterator[ReceiptLine]:
    for effect, owner, amount, times, result in node.steps(field, base):
        detail = _formula(effect.amount)
        if effect.operation.symbol == ADD.symbol and not isinstance(amount, str):
            change = signed(amount * times)
            detail = f"{show(times)} × {show(amount)}" if times != 1 else detail
        else:
            repeats = int(times) if effect.operation.symbol == MULTIPLY.symbol else 1
            change = " ".join([f"{effect.operation.symbol} {show(amount)}"] * repeats)
        yield ReceiptLine(effect.label or owner.name, change, result, detail)


def _formula(amount: Amount) -> str:
    """With the signs that people write."""
    text = amount.text if isinstance(amount, Formula) else ""
    signs = text.replace("//", "÷").replace("/", "÷").replace("*", "×").replace(" - ", " − ")
    return f"{signs}, rounded down" if "//" in text else signs
