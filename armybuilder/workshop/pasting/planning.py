"""Works out a paste from its text, and tries it on a copy of the game."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace

from armybuilder.rules import InputError
from armybuilder.rules.model.terms import Term
from armybuilder.rules.words import slug
from armybuilder.workshop.draft import Draft
from armybuilder.workshop.trial import try_out

from .cells import find_decimal_mark, is_figure
from .columns import (
    LIMITS,
    NEW_STATS,
    PROSE,
    REPEATABLE,
    UNDECIDED,
    Column,
    Meanings,
    find_headings,
    find_name,
    join_headings,
)
from .grid import MAX_ROWS, Grid, find_separator, letter, read_grid
from .plan import Choices, Plan, PlannedRow, Remark
from .reading import SheetReader, is_total
from .writing import SINGULAR, Writer

NOTHING_TO_PASTE = "Copy some rows of a spreadsheet first, with headings such as Name and Cost on top."

Names = Mapping[str, Mapping[str, str]]  # by section, and then by id


def plan_paste(
    draft: Draft,
    section: str,
    text: str,
    choices: Choices | None = None,
    usual_headings: Sequence[str] = (),
    check: Callable[[], object] = lambda: None,
) -> Plan:
    """What pasting into "units" or "weapons" would do. Nothing is written until its revision is applied.

    `usual_headings` serve for a sheet that has none. `check` is called now and then, and may raise to stop.
    """
    choices = choices or Choices()
    separator = choices.separator or find_separator(text)
    grid = read_grid(text, separator)
    if not grid or (len(grid) == len(grid[0]) == 1 and not choices.separator):
        raise InputError(NOTHING_TO_PASTE)
    for (retyped, at), cell in choices.cells.items():
        grid[retyped][at] = cell.strip()
    draft.refresh()
    before = try_out(draft, {})
    if before.game is None or draft.unreadable:
        cause = [*draft.unreadable, *(error for error, _ in before.errors)][0].cause
        raise InputError(f"The game must be mended before anything is pasted. {cause}")
    names = {each: draft.names(each) for each in SINGULAR}
    meanings = Meanings(before.game, section, names["slots"])

    headings = find_headings(grid, meanings) if choices.headings is None else choices.headings
    lines = [PlannedRow(row, cells) for row, cells in enumerate(grid) if any(cells)]
    plan = Plan(
        separator=separator,
        headings=headings,
        decimal_mark=choices.decimal_mark,
        labels=meanings.labels,
        columns=(),
        lines=lines,
    )
    subheadings = _sort_rows(plan, meanings, names, choices.wanted)
    body = [list(line.cells) for line in lines if line.is_taken]
    if len(body) > MAX_ROWS:
        raise InputError(f"At most {MAX_ROWS} rows can be pasted at once.")
    _name_columns(
        plan, meanings.guess(_headings(plan, grid, meanings, usual_headings), body), choices.meanings
    )
    figures = [
        at for at, column in enumerate(plan.columns) if column.meaning.startswith(("cost", "stats", "new"))
    ]
    plan.decimal_mark = plan.decimal_mark or find_decimal_mark(row[at] for row in body for at in figures)
    if plan.obstacle:
        return plan
    _carry_names_down(plan, choices.wanted)
    reader = SheetReader(plan, meanings, names)
    reader.read(subheadings)
    known_faults = {(error.cause, tuple(trail)) for error, trail in before.errors}
    return _rehearse(draft, section, plan, terms=reader.terms, known_faults=known_faults, check=check)


def _rehearse(
    draft: Draft,
    section: str,
    plan: Plan,
    *,
    terms: Mapping[int, Term],
    known_faults: Collection[tuple[str, tuple[str | int, ...]]],
    check: Callable[[], object],
) -> Plan:
    """Write the plan into a copy of the game, and leave out each row that gives it a new fault."""
    while True:  # each time round, another row is refused
        check()
        tried = deepcopy(plan)
        with draft.rehearsal() as revision:
            Writer(draft, section, tried, terms).write()
        check()
        errors = try_out(draft, revision).errors
        faults = [(error.cause, tuple(trail)) for error, trail in errors]
        faults = [fault for fault in faults if fault not in known_faults]
        if not faults:
            return replace(tried, revision=revision)
        rows = {f"{section}/{line.id}": line.row for line in tried.lines if line.is_taken}
        for cause, trail in faults:
            row = rows.get("/".join(slug(str(step)) for step in trail[:2]))
            if row is None:
                plan.remarks.append(Remark("error", f"With this, the game would not load. {cause}"))
                return plan
            next(line for line in plan.lines if line.row == row).fate = "refused"
            plan.remarks.append(Remark("error", f"{cause} The row is left out.", row))


def _carry_names_down(plan: Plan, wanted: Mapping[int, bool]) -> None:
    """A merged cell copies as a name with blanks under it. Ticking one such row takes them all."""
    name_at = [column.meaning for column in plan.columns].index("name")
    nameless: list[PlannedRow] = []
    above, last_row = "", None
    for line in plan.lines:
        if not line.is_taken and line.cells[name_at] and wanted.get(line.row) is not False:
            above = ""  # a heading or a total
        elif line.cells[name_at]:
            above = line.cells[name_at]
        elif last_row != line.row - 1:
            above = ""
        elif above and line.is_taken:
            beside = "".join(line.cells[name_at + 1 : name_at + 2])  # such as Regiment or Horde
            line.name = " ".join((above if is_figure(beside) else f"{above} {beside}").split())
            nameless.append(line)
        last_row = line.row
    is_accepted = any(wanted.get(line.row) for line in nameless)
    for line in nameless:
        if is_accepted:
            line.shown[name_at] = line.name
            plan.remarks.append(Remark("note", f"It is named “{line.name}”, from the row above.", line.row))
        else:
            line.fate = "skipped"
            offer = f"Left out. It has no name. Tick it to carry names down, and call it “{line.name}”."
            plan.remarks.append(Remark("error", offer, line.row))


def _headings(plan: Plan, grid: Grid, meanings: Meanings, usual: Sequence[str]) -> list[str]:
    if plan.headings:
        return join_headings(grid[plan.headings.start : plan.headings.stop], meanings)
    plan.remarks.append(Remark("warning", "No row holds headings, so check what each column means."))
    width = len(grid[0])
    return [*usual, *[""] * width][:width]


def _sort_rows(
    plan: Plan, meanings: Meanings, names: Names, wanted: Mapping[int, bool]
) -> dict[int, dict[str, str]]:
    """Set aside the rows that are not entries. Gives those that name the slot or faction of the next ones."""
    headings = [line.cells for line in plan.lines if line.row in plan.headings]
    body = [line for line in plan.lines if line.row >= plan.headings.stop]
    is_wide = any(sum(map(bool, line.cells)) > 1 for line in body)
    subheadings: dict[int, dict[str, str]] = {}
    seen: dict[tuple[str, ...], int] = {}
    other_table = None
    for line in plan.lines:
        filled, why = list(filter(None, line.cells)), ""
        if line.row in plan.headings:
            line.fate = "heading"
            continue
        if line.row < plan.headings.start:
            why = "It stands above the headings."
        elif line.cells in headings:
            why, other_table = "It repeats the headings.", None
        elif other_table is not None:
            why = f"It belongs to the table that starts in row {other_table + 1}."
        elif meanings.heading_score(line.cells) > 1 and not any(map(is_figure, filled)):
            why, other_table = "It starts another table, which must be pasted by itself.", line.row
        elif is_total(line.cells):
            why = "It is a total."
        elif len(filled) == 1 and is_wide and not is_figure(filled[0]):
            why = f"“{filled[0][:40]}” stands alone, like a subheading."
            if meanings.section == "units" and not wanted.get(line.row):
                subheadings[line.row] = _places_under(filled[0], names)
                seen.clear()
                key = next((key for key, name in subheadings[line.row].items() if name), None)
                if key:
                    why = f"“{filled[0]}” is taken for the {key} of the rows under it."
                else:
                    why += " The game has no such slot or faction to give the rows under it."
        elif seen.setdefault(tuple(line.cells), line.row) != line.row:
            why = f"It repeats row {seen[tuple(line.cells)] + 1}."
        if not wanted.get(line.row, not why):
            line.fate = "skipped"
            plan.remarks.append(Remark("note", f"Left out. {why or 'You unticked it.'}", line.row))
    return subheadings


def _places_under(subheading: str, names: Names) -> dict[str, str]:
    """One that is not known ends those before it, since the rows under it are not theirs."""
    for key in ("slot", "faction"):
        if find_name(subheading, names[f"{key}s"]):
            return {key: subheading}
    return {"slot": "", "faction": ""}


def _name_columns(plan: Plan, guesses: Sequence[Column], chosen: Mapping[int, str]) -> None:
    """Give each column the meaning that was chosen for it, or else guessed, and say where they clash."""
    columns = [Column(each.heading, chosen[at]) if at in chosen else each for at, each in enumerate(guesses)]
    plan.columns = columns
    meanings = [column.meaning for column in columns]
    for at, column in enumerate(columns):
        subject = f"“{column.heading}”" if column.heading else "It"
        first = meanings.index(column.meaning)
        if column.meaning == UNDECIDED:
            plan.remarks.append(Remark("error", f"{subject} {column.why}", column=at))
        elif column.meaning not in REPEATABLE and first != at:
            said = f"Column {letter(first)} is {plan.labels[column.meaning]} too. Change one of them."
            plan.remarks.append(Remark("error", said, column=at))
        elif column.meaning in PROSE and first != at:
            said = f"{subject} is added to the text of column {letter(first)}."
            plan.remarks.append(Remark("note", said, column=at))
        elif column.why:
            said = f"{subject} {column.why}"
            is_doubtful = column.meaning in NEW_STATS or column.meaning in LIMITS
            plan.remarks.append(Remark("warning" if is_doubtful else "note", said, column=at))
    if "name" not in meanings:
        plan.remarks.append(Remark("error", "Choose which column holds the names."))
    elif not any(meaning.startswith("cost ") for meaning in meanings):
        plan.remarks.append(Remark("note", "No column is a cost, so this paste sets no prices."))
