"""An army's cards, as a PDF."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from armybuilder.output.drawing.document import PdfDocument
from armybuilder.output.drawing.palette import palette
from armybuilder.output.options import CardOptions, CardSize, Pdf, Progress
from armybuilder.output.pieces import pieces_of
from armybuilder.output.unit_summary import Rule, company_of, sets_up
from armybuilder.rules import InputError, Roster, Unit
from armybuilder.rules.engine.looks import Look, army_look

from .army_rules import army_chapters
from .art_face import WIDTH, art_face
from .content import Content, content_of
from .data_face import Face, Livery, blank_face, reference_faces, rule_faces, unit_faces
from .frame import Frame, Heading
from .lores import Lore
from .numbering import in_printed_order, unit_numbers
from .sheets import Card, Sheets

MAX_MERGED = 30  # more identical units than this start another card


class _Subject(NamedTuple):
    """What one card, with any that continue it, stands for."""

    unit: Unit
    mark: str = ""
    copies: int = 1
    company: tuple[tuple[str, str], ...] = ()
    origin: str = ""  # of a piece, what it is and which choice brings it


def cards_pdf(roster: Roster, options: CardOptions | None = None, progress: Progress | None = None) -> Pdf:
    """Raises InputError if there is nothing to print."""
    options = options or CardOptions()
    subjects = list(_subjects(roster, options))
    for unit in roster.units:
        if options.army_cards or options.units is None or unit.id in options.units:
            subjects += _pieces(unit)
    return _Deck(roster, options, roster.legal, progress).print(subjects)


def unit_pdf(
    roster: Roster,
    unit: Unit,
    legal: bool = True,
    save_ink: bool = False,
    art: bool = True,
    size: CardSize = "3x5",
) -> Pdf:
    """One unit's card as it will print: its data faces and, with `art`, the art on a back left over."""
    options = CardOptions(
        sides="duplex" if art else "data",
        save_ink=save_ink,
        units=frozenset({unit.id}),
        size=size,
        army_cards=False,
    )
    subjects = _pieces(unit) or [next(_subjects(roster, options), _Subject(unit))]
    return _Deck(roster, options, legal).print(subjects, compressed=False)  # it is only ever shown


def _pieces(unit: Unit) -> list[_Subject]:
    return [
        _Subject(
            piece, f"×{piece.count}" if piece.count > 1 else "", piece.count, origin=f"{kind} · {holder}"
        )
        for piece, kind, holder in pieces_of(unit)
    ]


def _subjects(roster: Roster, options: CardOptions) -> Iterator[_Subject]:
    chosen = [unit for unit in in_printed_order(roster) if options.units is None or unit.id in options.units]
    chosen = [u for u in chosen if not sets_up(u)] or [u for u in chosen if not u.is_configuration]
    numbers = unit_numbers(roster)

    def marks(unit: Unit) -> list[str]:
        return [f"#{number}" for number in numbers.get(unit.id, ())] or [""]

    def name_of(unit: Unit) -> str:
        return unit.name if options.merge else f"{unit.name} {marks(unit)[0]}".strip()

    if options.merge:
        alike: dict[object, list[Unit]] = {}
        for unit in chosen:
            likeness = (_made_of(unit), company_of(unit, name_of), *unit.stats.values(), *unit.costs.values())
            alike.setdefault(likeness, []).append(unit)
        for first, *others in alike.values():
            total = first.count + sum(unit.count for unit in others)
            for copies in (min(MAX_MERGED, left) for left in range(total, 0, -MAX_MERGED)):
                yield _Subject(first, f"×{copies}" if copies > 1 else "", copies, company_of(first, name_of))
        return
    for unit in chosen:
        for mark in marks(unit):
            yield _Subject(unit, mark, company=company_of(unit, name_of))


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

    def print(self, subjects: Sequence[_Subject], compressed: bool = True) -> Pdf:
        options, sheets = self.options, Sheets(self.options)
        duplex = options.flip if options.sides == "duplex" else None
        document = PdfDocument(f"{self.roster.name}: cards", duplex, compressed)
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
        done, core, lores = 0, list[Rule](), list[Lore]()
        for unit, alike in itertools.groupby(subjects, lambda subject: subject.unit):
            content = content_of(self.roster, unit, self.warnings)
            core += content.body.core
            lores += content.body.lores
            for subject in alike:
                yield from self._unit_cards(content, subject)
                done += 1
                if self.progress:
                    self.progress(done / len(subjects))
        yield from self._extras(core, lores)

    def _unit_cards(self, content: Content, subject: _Subject) -> Iterator[Card]:
        if subject.origin:
            content = content._replace(subtitle=subject.origin, prices=())
        livery = self._livery(content.look)
        heading = Heading(content.name, content.subtitle, content.prices, subject.mark, not self.legal)
        faces = unit_faces(heading, content.body._replace(company=subject.company), subject.copies, livery)
        picture = None
        if content.art and self.options.sides != "data":
            if len(faces) % 2:
                picture = self._picture(content)
            else:
                self.warnings.append(
                    f"{content.name}: its rules fill the back, so its picture is not printed."
                )
        return self._paired(faces, livery, f"{content.name} {subject.mark}", content.subtitle, picture)

    def _livery(self, look: Look) -> Livery:
        return Livery(Frame.of(self.options.size), palette(look.colour, self.options.save_ink), look.emblem)

    def _paired(
        self, faces: Sequence[Face], livery: Livery, name: str, subtitle: str, picture: bytes | None = None
    ) -> Iterator[Card]:
        """Rules are more use on the back than art is, so art only fills a back that is left over."""
        frame, colours, emblem = livery
        if self.options.sides == "data":
            return (Card(face, [], colours.ground) for face in faces)
        if len(faces) % 2:
            faces = [*faces, art_face(frame, name, subtitle, colours, emblem, picture)]
        return (
            Card(front, back, colours.ground) for front, back in zip(faces[::2], faces[1::2], strict=True)
        )

    def _picture(self, content: Content) -> bytes | None:
        assert content.art
        from armybuilder.output.pictures import card_jpeg

        try:
            jpeg, warning = card_jpeg(content.art, Frame.of(self.options.size).width / WIDTH)
        except InputError as error:
            self.warnings.append(f"{content.name}: {error.cause} The emblem is printed instead.")
            return None
        if warning:
            self.warnings.append(f"The art of {content.name}. {warning}")
        return jpeg

    def _extras(self, core: Sequence[Rule], lores: Sequence[Lore]) -> Iterator[Card]:
        roster, options = self.roster, self.options
        game, livery = roster.game, self._livery(army_look(roster))
        for lore in dict.fromkeys(lores) if options.army_cards else ():
            heading = Heading(lore.name, roster.name, illegal=not self.legal)
            faces = rule_faces(heading, {"": lore.rules}, livery)
            yield from self._paired(faces, livery, heading.name, heading.subtitle)
        if options.army_cards:
            chapters = army_chapters(roster, core)
            heading = Heading("Army rules", roster.name, illegal=not self.legal)
            faces = rule_faces(heading, chapters, livery) if chapters else []
            yield from self._paired(faces, livery, heading.name, heading.subtitle)
        if options.reference:
            faces = reference_faces(roster, livery)
            yield from self._paired(faces, livery, game.name, "Quick reference")
            if not faces:
                self.warnings.append(f"{game.name} has no reference card.")
        if options.blanks:
            yield from list(self._paired([blank_face(game, livery)], livery, "", game.name)) * options.blanks
