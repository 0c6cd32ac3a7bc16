"""What Markdown and BBCode share: the order of things, leaving only the spelling to each."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence

from armybuilder.output.army_summary import ArmySummary
from armybuilder.output.unit_summary import Table, UnitSummary, price

from . import one_line


class Markup(ABC):
    """Only `escape` is given raw text. The other methods are given what it returns."""

    line_break: str

    @abstractmethod
    def escape(self, line: str) -> str: ...

    @abstractmethod
    def heading(self, level: int, text: str) -> str: ...

    @abstractmethod
    def bold(self, text: str) -> str: ...

    @abstractmethod
    def italic(self, text: str) -> str: ...

    @abstractmethod
    def bullets(self, items: Sequence[tuple[int, str]]) -> str:
        """Each with its depth."""

    @abstractmethod
    def grid(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str: ...

    def document(self, summary: ArmySummary) -> str:
        return "\n\n".join(filter(None, self._blocks(summary))) + "\n"

    def _blocks(self, summary: ArmySummary) -> Iterator[str]:
        yield self.heading(1, self._line(summary.roster.name))
        facts = [("Game", f"{summary.game.name}, {summary.catalog}"), *summary.facts]
        facts += [(problem.severity.title(), problem.message) for problem in summary.problems]
        yield self.bullets([(0, self._labelled(label, one_line(value))) for label, value in facts])
        yield self._labelled("Notes", summary.notes)
        for force, parts in summary.divisions:
            level = 3 if force else 2
            yield self.heading(2, self._line(force.title)) if force else ""
            for part in parts:
                yield self.heading(level, self._line(part.name))
                for unit in part.units:
                    yield from self._unit(unit, level + 1)
        rules = summary.rules
        if rules:
            yield self.heading(2, "Rules in full")
            yield from (self._labelled(rule.title, rule.in_full) for rule in rules)
        yield self.italic(self._line(summary.credit)) if summary.credit else ""

    def _unit(self, summary: UnitSummary, level: int) -> Iterator[str]:
        def priced(label: str, cost: str) -> str:
            return self._line(f"{label} — {cost}" if cost else label)

        unit, stats = summary.unit, summary.stats
        yield self.heading(level, priced(summary.title, summary.price))
        if stats:
            yield self.grid([self._line(s.name) for s in stats], [[self._line(s.value) for s in stats]])
        options = summary.options
        if options:
            yield self.bullets([(o.depth, priced(o.label, price(unit.game, o.costs, ""))) for o in options])
        yield from (self._labelled(heading, names) for heading, names in summary.rule_names.items())
        for table in summary.tables:
            yield from self._table(table)
        yield self._labelled("Notes", summary.notes)
        yield self.italic(self._line(unit.flavor)) if unit.flavor.strip() else ""

    def _table(self, table: Table) -> Iterator[str]:
        if table.columns:
            rows = [[self._line(cell) for cell in (row.name, *row.cells)] for row in table.rows]
            yield self.grid([self._line(cell) for cell in (table.name, *table.columns)], rows)
        else:
            yield self.bold(self._line(table.name))
        for row in table.rows:
            yield self._labelled(row.name, row.paragraphs) or ("" if table.columns else self._line(row.name))

    def _labelled(self, label: str, text: str) -> str:
        lines = [self._line(line) for line in text.splitlines() if line.strip()]
        return f"{self.bold(self._line(label) + ':')} {self.line_break.join(lines)}" if lines else ""

    def _line(self, text: str) -> str:
        return self.escape(one_line(text))
