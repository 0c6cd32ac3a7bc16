"""An army's cards, as a PDF."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armybuilder.output.drawing.document import PdfDocument
from armybuilder.output.drawing.palette import palette
from armybuilder.output.options import CardOptions, Pdf, Progress
from armybuilder.rules import InputError, Roster, Unit

from .art_face import art_face
from .content import Content, army_look, content_of
from .data_face import blank_face, reference_faces, unit_faces
from .frame import Heading
from .sheets import Card, Sheets

MAX_MERGED = 30  # more identical units than this start another card


class _Subject(NamedTuple):
    """What one card, with any that continue it, stands for."""

    unit: Unit
    mark: str = ""
    copies: int = 1


def cards_pdf(roster: Roster, options: CardOptions | None = None, progress: Progress | None = None) -> Pdf:
    """Raises InputError if there is nothing to print."""
    options = options or CardOptions()
    subjects = list(_subjects(roster, options))
    return _Deck(roster, options, roster.legal, progress).print(subjects)


def unit_pdf(roster: Roster, unit: Unit, legal: bool = True, save_ink: bool = False, art: bool = True) -> Pdf:
    """One unit's card as it will print: for each card that it needs, a data face and any art face."""
    options = CardOptions(sides="duplex" if art else "data", save_ink=save_ink, units=frozenset({unit.id}))
    return _Deck(roster, options, legal).print([next(_subjects(roster, options), _Subject(unit))])


def _subjects(roster: Roster, options: CardOptions) -> Iterator[_Subject]:
    """Units of one name are numbered through the whole army, so that a reprint keeps its number."""
    units = [unit for section in roster.sections for unit in section.units]
    chosen = [unit for unit in units if options.units is None or unit.id in options.units]
    if roster.game.has_forces:  # a choice such as the size of the battle is no unit, and needs no card
        chosen = [u for u in chosen if u.profiles or u.traits or any(u.costs.values())] or chosen
    if options.merge:
        alike: dict[object, list[Unit]] = {}
        for unit in chosen:
            alike.setdefault((_made_of(unit), *unit.stats.values(), *unit.costs.values()), []).append(unit)
        for first, *others in alike.values():
            total = first.count + sum(unit.count for unit in others)
            for copies in (min(MAX_MERGED, left) for left in range(total, 0, -MAX_MERGED)):
                yield _Subject(first, f"×{copies}" if copies > 1 else "", copies)
        return
    totals, seen, wanted = Counter[str](), Counter[str](), {unit.id for unit in chosen}
    for unit in units:
        totals[unit.name] += unit.count
    for unit in units:
        for number in range(seen[unit.name] + 1, seen[unit.name] + unit.count + 1):
            if unit.id in wanted:
                yield _Subject(unit, f"#{number}" if totals[unit.name] > 1 else "")
        seen[unit.name] += unit.count


def _made_of(unit: Unit) -> object:
    chosen = unit.selection
    choices = tuple((choice.entry.id, choice.name, choice.count, choice.depth) for choice in unit.choices)
    return chosen.entry, unit.name, choices, chosen.notes, chosen.flavor, chosen.art


class _Deck:
    def __init__(
        self, roster: Roster, options: CardOptions, legal: bool, progress: Progress | None = None
    ) -> None:
        self.roster, self.options, self.legal, self.progress = roster, options, legal, progress
        self.warnings: list[str] = []

    def print(self, subjects: Sequence[_Subject]) -> Pdf:
        options, sheets = self.options, Sheets(self.options)
        document = PdfDocument(
            f"{self.roster.name}: cards", options.flip if options.sides == "duplex" else None
        )
        cards, backs, empty = self._cards(subjects), [], True
        while batch := list(itertools.islice(cards, len(sheets.places))):
            empty = False
            document.add_page(sheets.width, sheets.height, sheets.front(batch))
            if options.sides == "duplex":
                document.add_page(sheets.width, sheets.height, sheets.back(batch))
            elif options.sides == "manual":
                backs.append(sheets.back(batch))
        for back in backs:
            document.add_page(sheets.width, sheets.height, back)
        if empty:
            cause = "No unit is chosen" if self.roster.units else "The list has no units"
            raise InputError(f"{cause}, so there are no cards to print.")
        return document.finish(self.warnings)

    def _cards(self, subjects: Sequence[_Subject]) -> Iterator[Card]:
        done = 0
        for unit, alike in itertools.groupby(subjects, lambda subject: subject.unit):
            content = content_of(self.roster, unit, self.warnings)
            for subject in alike:
                yield from self._unit_cards(content, subject)
                done += 1
                if self.progress:
                    self.progress(done / len(subjects))
        yield from self._extras()

    def _unit_cards(self, content: Content, subject: _Subject) -> Iterator[Card]:
        colours, emblem = palette(content.look.colour, self.options.save_ink), content.look.emblem
        heading = Heading(content.name, content.subtitle, content.prices, subject.mark, not self.legal)
        name = f"{content.name} {subject.mark}"
        shown = self.options.sides != "data"
        art = art_face(name, content.subtitle, colours, emblem, self._picture(content)) if shown else []
        for face in unit_faces(heading, content.body, subject.copies, colours, emblem):
            yield Card(face, art, colours.ground)

    def _picture(self, content: Content) -> bytes | None:
        if not content.art:
            return None
        from armybuilder.output.pictures import card_jpeg

        try:
            jpeg, warning = card_jpeg(content.art)
        except InputError as error:
            self.warnings.append(f"{content.name}: {error.cause} The emblem is printed instead.")
            return None
        if warning:
            self.warnings.append(f"The art of {content.name}. {warning}")
        return jpeg

    def _extras(self) -> Iterator[Card]:
        game, look = self.roster.game, army_look(self.roster)
        colours = palette(look.colour, self.options.save_ink)
        if self.options.reference:
            faces = reference_faces(self.roster, colours, look.emblem)
            art = art_face(game.name, "Quick reference", colours, look.emblem)
            step = 1 if self.options.sides == "data" else 2  # rules are more use on the back than art is
            for at in range(0, len(faces), step):
                yield Card(faces[at], [*faces, art][at + 1], colours.ground)
            if not faces:
                self.warnings.append(f"{game.name} has no reference card.")
        if self.options.blanks:
            faces = [blank_face(game, colours, look.emblem), art_face("", game.name, colours, look.emblem)]
            yield from [Card(faces[0], faces[1], colours.ground)] * self.options.blanks
