"""A test sheet, which shows whether a printer keeps to size and how far its second side drifts."""

from armybuilder.output.drawing.document import PdfDocument
from armybuilder.output.drawing.flow import stack
from armybuilder.output.drawing.lines import CENTRE, RIGHT, label
from armybuilder.output.drawing.marks import BLACK, Mark, MarkGroup, Shape, Style
from armybuilder.output.drawing.palette import palette
from armybuilder.output.drawing.paths import Path, circle, line
from armybuilder.output.options import INCH, MAX_OFFSET, MM, CardOptions, Pdf
from armybuilder.output.typesetter import Typesetter

from .frame import SAFE
from .sheets import Sheets

_SMALL = Style("sans", 7)
_GREY = (0.6, 0.6, 0.6)


def calibration_pdf(options: CardOptions) -> Pdf:
    """A cross at the centre of the front, and a scale at the centre of the back, so either flip will do."""
    sheets = Sheets(options)
    wide, high = sheets.width, sheets.height
    room = min(wide - 2 * SAFE - 4, 6.5 * INCH)
    setter = Typesetter(room, 7.5 if options.paper == "card" else 10, palette("#000000", True))
    reach = (MAX_OFFSET + 3) * MM

    def page(title: str, text: str, centre: list[Mark]) -> list[Mark]:
        words = stack(setter.entry(title, text))
        top = max(SAFE + 2, high / 2 - reach - 30 - words.height)
        return [MarkGroup((wide - room) / 2, top, words.marks), MarkGroup(wide / 2, high / 2, centre)]

    cross = Shape(0, 0, line(reach).around(4), stroke=BLACK, weight=0.9)
    front = (
        f"Print at actual size on both sides, flipping on the {options.flip} edge. If a real ruler disagrees "
        "with this one, turn off “fit to page”."
    )
    back = (
        "Hold this side towards you, against a light. Where the cross falls on the scale is the offset to "
        "enter, in mm. Right and down are positive. The ring marks the present offset."
    )
    document = PdfDocument("Printer calibration", options.flip)
    document.add_page(wide, high, page("Calibration, front", front, [cross, _ruler(room - 22, reach + 27)]))
    document.add_page(wide, high, page("Calibration, back", back, _scale(options.offset)))
    return document.finish()


def _ruler(room: float, y: float) -> MarkGroup:
    inches = int(room // INCH)
    length, ticks, marks = inches * INCH, line(inches * INCH), list[Mark]()
    for eighth in range(8 * inches + 1):
        ticks += line(0, -_tick_length(eighth, whole=8)).moved(eighth * INCH / 8, 0)
    for mm in range(int(length / MM) + 1):
        ticks += line(0, _tick_length(mm, whole=10)).moved(mm * MM, 0)
    marks += [label(at * INCH, -10, str(at) if at else "in", _SMALL, CENTRE) for at in range(inches + 1)]
    centimetres = range(int(length / MM) // 10 + 1)
    marks += [label(at * 10 * MM, 15, str(at) if at else "cm", _SMALL, CENTRE) for at in centimetres]
    return MarkGroup(-length / 2, y, [Shape(0, 0, ticks, stroke=BLACK, weight=0.4), *marks])


def _scale(offset: tuple[float, float]) -> list[Mark]:
    edge, marks = MAX_OFFSET * MM, list[Mark]()
    for step, colour, weight in ((1, _GREY, 0.2), (5, BLACK, 0.45)):
        rules = (line(2 * edge).moved(-edge, at * MM) for at in range(-MAX_OFFSET, MAX_OFFSET + 1, step))
        across = sum(rules, Path())
        marks.append(Shape(0, 0, across + across.turned(90), stroke=colour, weight=weight))
    for at in range(-MAX_OFFSET, MAX_OFFSET + 1, 5):
        number = str(at).replace("-", "−")
        marks.append(label(at * MM, edge + 9, number, _SMALL, CENTRE))
        marks.append(label(-edge - 3, at * MM + 2.5, number, _SMALL, RIGHT))
    return [*marks, Shape(offset[0] * MM, offset[1] * MM, circle(2.5), stroke=BLACK, weight=0.8)]


def _tick_length(step: int, whole: int) -> int:
    """A ruler's tick is long at each whole unit, shorter at each half, and short between."""
    if step % whole == 0:
        return 8
    if step % (whole // 2) == 0:
        return 5
    return 3
