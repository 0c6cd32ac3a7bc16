"""What a card makes of a unit that is described by profiles, with the help of its game's companion."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from armybuilder.output.profiles import as_text, by_kind, is_blank, match
from armybuilder.output.rich_text import Paragraph, Phrase, RichText, packed, rendered
from armybuilder.output.unit_summary import (
    LONGEST_CELL,
    NOTHING,
    Figure,
    Rule,
    Table,
    TableRow,
    plain_rule,
)
from armybuilder.rules import Profile, Unit
from armybuilder.rules.words import slug

from .lores import Lore, lores_of

CORE_RULES = "Rules"
_BRIEF = 45  # characters; a shorter rule is quicker to read than to look up
_UNDER_A_ROW = 130  # characters; a longer rule of a weapon would push the other rows off the front
_SENTENCE_END = re.compile(r"(?<=[.!?])\s|\n")


class Datasheet:
    """Every profile and rule ends up in one of these fields, so none is lost."""

    def __init__(self, unit: Unit) -> None:
        self.unit, self.layout = unit, unit.game.companion.card
        self.stats: list[Figure] = []
        self.tables: list[Table] = []
        self.facts: dict[str, list[str]] = {}  # short things, by label
        self.rules: list[Rule] = []  # its own, in full
        self.core: list[Rule] = []  # those that it only names, for the army's cards to give
        self.urgent: list[Rule] = []  # those that belong on the front
        self.lores = list(dict.fromkeys(lores_of(unit)))  # tabled here, and given in full on their own cards
        self.quoted: list[str] = []  # the names of the rules whose first sentence is gathered with others
        self._gathered: dict[str, dict[tuple[str, str], int]] = {}  # by label, each name and sentence, ranked
        self._bare: list[str] = []  # rules that are only a name
        self._figures: dict[str, str] = {}
        kinds = by_kind(unit)
        models = {kind: rows for kind, rows in kinds.items() if self._is_stats(kind, list(rows))}
        self._has_stats = bool(models)
        for kind, rows in kinds.items():
            if kind not in models:
                self._read_kind(kind, rows)
        for trait in unit.abilities:
            name, text = (rendered(unit.game, each) for each in (trait.entry.name, trait.entry.text))
            self._read_rule(name, text, core=trait.entry.core)
        self.tables += map(self._lore_table, self.lores)
        self.urgent[:0] = [_side_by_side(label, said) for label, said in self._gathered.items()]
        keywords = [word for word in unit.keywords if not self._is_figure(word)]
        self.keywords = [word for word in keywords if not match(word, self.layout.internal)]
        self.tables[:0] = [table for kind, rows in models.items() for table in self._stat_table(kind, rows)]
        for label, categories in self.layout.category_facts.items():
            self._add_categories(label, categories)
        names = dict.fromkeys([*self._bare, *(rule.name for rule in self.core)])
        self.facts[CORE_RULES] = [name for name in names if not self._is_in_a_row(name)]

    def _is_in_a_row(self, rule: str) -> bool:
        """Whether a table names it already, as a weapon's "Blast 2" names "Blast"."""
        rows = [row for table in self.tables for row in table.rows]
        tags = [f"{slug(tag)}-" for row in rows for tag in row.tags.split(",")]
        return any(row.name == rule for row in rows) or any(tag.startswith(f"{slug(rule)}-") for tag in tags)

    def _read_kind(self, kind: str, rows: Mapping[Profile, int]) -> None:
        if match(kind, self.layout.facts):
            for column, text in (value for profile in rows for value in profile.values):
                self._add_fact(column, text)
        elif match(kind, self.layout.lores):
            lone = (each for each in rows if not any(each in lore.profiles for lore in self.lores))
            self.rules += [plain_rule(profile.name, as_text(profile.values)) for profile in lone]
        elif self._is_table(kind, list(rows)):
            self.tables.append(self._table(kind, rows)._replace(aligned=bool(self.layout.tables)))
        else:
            for profile in rows:
                text = as_text(profile.values)
                if self._is_common(profile) and self._is_figure(f"{profile.name}: {text}"):
                    continue
                if " " not in text:  # a bare value means nothing without its column's name
                    text = as_text(profile.values, label_phrase=True)
                self._read_rule(profile.name, text, core=profile.core, kind=kind, values=profile.values)

    def _read_rule(
        self, name: str, text: str, core: bool, kind: str = "", values: Sequence[tuple[str, str]] = ()
    ) -> None:
        rule, layout = plain_rule(name, packed(text, _BRIEF)), self.layout
        if self._gather(name, text):
            return
        if not text:
            self._bare.append(name)
        elif match(name, layout.first) or (match(kind, layout.first) and len(text) <= _BRIEF):
            self.urgent.append(rule)
        elif (core and len(text) > _BRIEF) or match(name, layout.core) or match(kind, layout.core):
            opening = text.partition("\n")[0]
            summaries = (
                said for label, said in (*values, (opening, opening)) if match(label, layout.summaries)
            )
            self.core.append(rule._replace(reminder=next(summaries, "").strip('"') or rule.text))
        else:
            self.rules.append(rule)

    def _gather(self, name: str, text: str) -> bool:
        """Quotes its first sentence, if that bears on a figure with others. True if it says no more."""
        first, *rest = _SENTENCE_END.split(text.strip(), maxsplit=1)
        for label, patterns in self.layout.gathered.items():
            for rank, pattern in enumerate(patterns):
                if match(first, [pattern]):
                    self._gathered.setdefault(label, {})[name, first] = rank
                    self.quoted.append(name)
                    return not rest
        return False

    def _lore_table(self, lore: Lore) -> Table:
        columns = [
            name
            for name, texts in _columns(lore.profiles).items()
            if not (any(map(_is_prose, texts)) or all(map(is_blank, texts)))
        ]
        rows = (
            TableRow(profile.name, tuple(dict(profile.values).get(column) or NOTHING for column in columns))
            for profile in lore.profiles
        )
        return Table(lore.name, tuple(columns), tuple(rows))

    def _add_categories(self, label: str, categories: Sequence[str]) -> None:
        """Where a part's category differs from the unit's fact, as a mount's does, each says whose it is."""
        stated = self.facts.get(label, [])
        others = [
            f"{word} ({part.name})"
            for part in self.unit.anatomy.walk()
            for word in part.keywords
            if match(word, categories) and not any(slug(word) in slug(text) for text in stated)
        ]
        if others:
            own = [f"{text} ({self.unit.entry.name})" for text in stated] if len(stated) == 1 else stated
            self.facts[label] = list(dict.fromkeys([*others, *own]))

    def _add_fact(self, label: str, text: str) -> None:
        if not is_blank(text) and text not in self.facts.get(label, ()):
            self.facts.setdefault(label, []).append(text)

    def _is_common(self, profile: Profile) -> bool:
        """Whether it holds for the whole unit, rather than for some of its models."""
        borne = {any(each.name == profile.name for each in models.profiles) for models in self.unit.models}
        return len(borne) < 2

    def _is_figure(self, text: str) -> bool:
        """Takes the text as a stat, if it says no more than one, and agrees with any before it."""
        for name, patterns in self.layout.figures.items():
            found = match(text, patterns)
            if found and self._has_stats:
                return self._figures.setdefault(name, found[1]) == found[1]
        return False

    def _is_stats(self, kind: str, profiles: Sequence[Profile]) -> bool:
        """With no word from a companion, stats are a table of one row that bears the unit's name."""
        if self.layout.models:
            return bool(match(kind, self.layout.models))
        return [each.name for each in profiles] == [self.unit.entry.name] and self._is_table(kind, profiles)

    def _is_table(self, kind: str, profiles: Sequence[Profile]) -> bool:
        if self.layout.tables:
            return bool(match(kind, self.layout.tables))
        columns = _columns(profiles)
        figures = [column for column, texts in columns.items() if not any(map(_is_prose, texts))]
        return len(figures) > 1

    def _table(self, kind: str, rows: Mapping[Profile, int]) -> Table:
        """Only figures stay in its columns. Tags follow a row's name, and long prose joins the rules."""
        columns = _columns(list(rows))
        tags = [column for column in columns if match(column, self.layout.tags)]
        prose = [c for c, texts in columns.items() if c not in tags and any(map(_is_prose, texts))]
        figures = tuple(column for column in columns if column not in (*tags, *prose))
        lines = []
        for profile, number in rows.items():
            values = dict(profile.values)
            cells = tuple(values.get(column) or NOTHING for column in figures)
            tagged = ", ".join(values[column] for column in tags if not is_blank(values.get(column, "")))
            row = TableRow(profile.name, cells, number=number, tags=tagged)
            text = as_text([(column, values.get(column, "")) for column in prose], label_phrase=True)
            if 0 < len(text) <= (_BRIEF if profile.core else _UNDER_A_ROW):
                row = row._replace(prose=(("", text),))
            elif text:
                self._read_rule(profile.name, text, core=profile.core)
                row = row._replace(tags=", ".join(filter(None, [tagged, self._pointer_to(row.name)])))
            lines.append(row)
        return Table(kind, figures, tuple(lines))

    def _pointer_to(self, rule: str) -> str:
        """Where a row's rule is. Tags name the core rules of a game that has them, and need no pointer."""
        if not any(each.name == rule for each in self.core):
            return "see its rule"
        return "" if self.layout.tags else "see army rules"

    def _without_facts(self, rows: Mapping[Profile, int]) -> Counter[Profile]:
        """Columns of words, such as a model's type, become facts. They name their model where they differ."""
        stats = Counter[Profile]()
        for profile, number in rows.items():
            facts = [value for value in profile.values if match(value[0], self.layout.facts)]
            for column, text in facts:
                shared = all((column, text) in other.values for other in rows)
                self._add_fact(column, text if shared or is_blank(text) else f"{profile.name}: {text}")
            values = tuple(value for value in profile.values if value not in facts)
            stats[replace(profile, values=values)] += number
        return stats

    def _stat_table(self, kind: str, rows: Mapping[Profile, int]) -> Iterator[Table]:
        """None if all of its models are alike, since they then share a line of large boxes."""
        table = self._table(kind, self._without_facts(rows))
        for name, value in self._figures.items():
            table = _with_column(table, name, value)
        if self.stats or len({row.cells for row in table.rows}) > 1 or any(row.tags for row in table.rows):
            yield table
        else:
            self.rules += [plain_rule(row.name, row.paragraphs) for row in table.rows if row.prose]
            pairs = zip(table.columns, table.rows[0].cells, strict=True)
            self.stats = [Figure(column, column, value) for column, value in pairs]


def _side_by_side(label: str, ranks: Mapping[tuple[str, str], int]) -> Rule:
    phrases: list[Phrase] = []
    for name, sentence in sorted(ranks, key=ranks.__getitem__):
        phrases += [
            Phrase(f"{' ' if phrases else ''}{name}:", italic=True),
            Phrase(f" {sentence.rstrip('.')}."),
        ]
    return plain_rule(label, RichText.of([Paragraph(tuple(phrases))]))


def _is_prose(text: str) -> bool:
    return len(text) > LONGEST_CELL or "\n" in text


def _columns(profiles: Sequence[Profile]) -> dict[str, list[str]]:
    """The texts in each column, without the columns that are empty throughout."""
    columns: dict[str, list[str]] = {}
    for column, text in (value for profile in profiles for value in profile.values):
        columns.setdefault(column, []).append(text)
    return {column: texts for column, texts in columns.items() if any(texts)}


def _with_column(table: Table, name: str, value: str) -> Table:
    """Left as it is if it has that column already, with that value."""
    if name in table.columns and {row.cells[table.columns.index(name)] for row in table.rows} == {value}:
        return table
    rows = tuple(row._replace(cells=(*row.cells, value)) for row in table.rows)
    return Table(table.name, (*table.columns, name), rows)
