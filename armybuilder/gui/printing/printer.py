"""Sends a PDF to a printer, on the PDF's own paper and at true size.

Qt cannot take back a job that it has begun for CUPS. So printing has two steps: `prepare` draws the pages
and can be stopped, and `submit` hands them over and cannot.
"""

from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageLayout, QPageRanges, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintEngine, QPrinter, QPrinterInfo

from armybuilder.output.options import INCH, Flip, Pdf, Progress
from armybuilder.output.raster import page_size
from armybuilder.rules import InputError

from .paper import page_image

DOTS = 400  # to the inch; 7 pt type is still crisp

_DUPLEX = {
    None: QPrinter.DuplexMode.DuplexNone,
    "long": QPrinter.DuplexMode.DuplexLongSide,
    "short": QPrinter.DuplexMode.DuplexShortSide,
}
_POINT = QPageSize.Unit.Point
_NEAR = 2  # points by which two sizes of paper may differ and be the same
_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)  # where Qt's dialog leaves what it asks of CUPS


class Printout(NamedTuple):
    size: QSizeF  # of a page, in points
    pages: list[int | None]  # in the order of printing, from 0; None is a blank side
    pictures: dict[int, bytes]  # compressed, since a sheet's pixels take 45 MB


def printer_for(pdf: Pdf, name: str, flip: Flip | None = None) -> QPrinter:
    """For the print dialog: with the PDF's own paper, and two-sided if there is an edge to `flip` on."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    _load_paper(printer, QSizeF(*page_size(pdf.data)))
    printer.setDuplex(_DUPLEX[flip])
    printer.setCollateCopies(True)
    printer.setDocName(name)
    printer.setFromTo(1, pdf.pages)
    return printer


def prepare(pdf: Pdf, printer: QPrinter, progress: Progress) -> Printout:
    """Draw the pages that the dialog asked for. Nothing reaches the printer yet. Safe on any thread."""
    size = QSizeF(*page_size(pdf.data))
    if not _load_paper(printer, size):  # again, because the dialog puts back the printer's usual paper
        raise InputError(
            f"{printer.printerName()} does not take {_paper_name(size)} paper, so nothing was printed. "
            "Choose other paper here, or another printer."
        )
    chosen = _chosen_pages(printer, pdf.pages)
    if not chosen:
        raise InputError(f"The pages are numbered 1 to {pdf.pages}, and none of them was chosen.")
    # Left to itself, CUPS shrinks a page to fit within the printer's margins.
    _set_cups_options(printer, _cups_options(printer) | {"print-scaling": "none"})
    pictures = {}
    for done, page in enumerate(chosen):
        progress(done / len(chosen))
        image = page_image(pdf.data, page, size.width() * DOTS / INCH, size.height() * DOTS / INCH)
        pictures[page] = _compressed(image)
    return Printout(size, _in_order(chosen, printer), pictures)


def submit(printout: Printout, printer: QPrinter, progress: Progress) -> None:
    """Safe on any thread. `progress` must not raise, or part of the job would print."""
    painter = QPainter()
    if not painter.begin(printer):
        raise InputError("The printer did not answer. Save a PDF instead, and print that.")
    try:
        place = QRectF()
        place.setSize(printout.size * printer.resolution() / INCH)
        # Centred, so that backs stay behind their fronts where the printer rounds the paper's size.
        place.moveCenter(printer.paperRect(QPrinter.Unit.DevicePixel).center())
        for done, page in enumerate(printout.pages):
            progress(done / len(printout.pages))
            if done:
                printer.newPage()
            if page is not None:
                painter.drawImage(place, QImage.fromData(printout.pictures[page]))
    finally:
        painter.end()


def is_two_sided(printer: QPrinter) -> bool:
    """Whether it will print on both sides of the paper."""
    return printer.duplex() != QPrinter.DuplexMode.DuplexNone


def _load_paper(printer: QPrinter, size: QSizeF) -> bool:
    """Have it print from edge to edge of pages of this size, and say whether it will."""
    paper = _paper_for(QPrinterInfo(printer), size)
    if paper is None:
        return False
    upright = _same(paper.size(_POINT), size)
    orientation = QPageLayout.Orientation.Portrait if upright else QPageLayout.Orientation.Landscape
    layout = QPageLayout(paper, orientation, QMarginsF())
    layout.setMode(QPageLayout.Mode.FullPageMode)  # or a printer that has margins refuses the layout
    printer.setPageLayout(layout)
    printer.setFullPage(True)
    return _same(printer.pageLayout().fullRect(QPageLayout.Unit.Point).size(), size)


def _paper_for(printer: QPrinterInfo, size: QSizeF) -> QPageSize | None:
    tall = size.transposed() if size.width() > size.height() else size
    listed = printer.supportedPageSizes()
    for wanted in (tall, tall.transposed()):
        for paper in listed:
            if _same(paper.size(_POINT), wanted):
                return paper
    if not listed:  # a file, or a printer that does not say
        return QPageSize(tall, _POINT)
    least = printer.minimumPhysicalPageSize().size(_POINT)
    if printer.supportsCustomPageSizes() and _same(tall.expandedTo(least), tall):
        return QPageSize(tall, _POINT)
    return None


def _same(one: QSizeF, other: QSizeF) -> bool:
    return abs(one.width() - other.width()) <= _NEAR and abs(one.height() - other.height()) <= _NEAR


def _paper_name(size: QSizeF) -> str:
    short, long = sorted((size.width(), size.height()))
    standard = QPageSize(QSizeF(short, long), _POINT)
    if standard.id() == QPageSize.PageSizeId.Custom:
        return f"{long / INCH:g}×{short / INCH:g} inch"
    return standard.key()


def _chosen_pages(printer: QPrinter, count: int) -> list[int]:
    """The dialog leaves some choices to CUPS. They are made here, or it would count reversed pages."""
    options = _cups_options(printer)
    listed = QPageRanges.fromString(options.pop("page-ranges", ""))
    ranges = printer.pageRanges() if listed.isEmpty() else listed
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    parity = {"odd": 0, "even": 1}.get(options.pop("page-set", ""))
    if parity is not None:
        first = max(printer.fromPage() - 1, 0)  # the dialog counts odd and even from here
        pages = [page for page in pages if (page - first) % 2 == parity]
    _set_cups_options(printer, options)
    return pages


def _in_order(chosen: list[int], printer: QPrinter) -> list[int | None]:
    """Reversed and copied as asked, with each back still behind its front."""
    reverse = printer.pageOrder() == QPrinter.PageOrder.LastPageFirst
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    two_sided = is_two_sided(printer)
    pages: list[int | None] = list(chosen)
    if two_sided and len(pages) % 2 and (reverse or copies > 1):
        pages.append(None)
    if reverse:
        pages.reverse()
    if printer.collateCopies() or two_sided:
        return pages * copies
    return [page for page in pages for _ in range(copies)]


def _cups_options(printer: QPrinter) -> dict[str, str]:
    words = printer.printEngine().property(_CUPS_OPTIONS) or []
    return dict(zip(words[::2], words[1::2], strict=True))


def _set_cups_options(printer: QPrinter, options: dict[str, str]) -> None:
    """Other printing systems ignore them."""
    printer.printEngine().setProperty(_CUPS_OPTIONS, [word for pair in options.items() for word in pair])


def _compressed(image: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(98)
    writer.write(image)
    return bytes(buffer.data().data())
