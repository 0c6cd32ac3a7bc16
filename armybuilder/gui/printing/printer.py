"""Sends a PDF to a printer, at true size whatever the paper."""

from PySide6.QtCore import QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter

from ...output.options import INCH, Flip, Pdf, Progress
from ...output.raster import page_size
from ...rules import InputError
from .paper import page_image

DOTS = 400  # to the inch; 7 pt type is still crisp

_DUPLEX = {
    None: QPrinter.DuplexMode.DuplexNone,
    "long": QPrinter.DuplexMode.DuplexLongSide,
    "short": QPrinter.DuplexMode.DuplexShortSide,
}


def printer_for(pdf: Pdf, name: str, flip: Flip | None = None) -> QPrinter:
    """With the PDF's own paper, and two-sided if there is an edge to `flip` on."""
    printer, (wide, high) = QPrinter(QPrinter.PrinterMode.HighResolution), page_size(pdf.data)
    paper = QPageSize(QSizeF(min(wide, high), max(wide, high)), QPageSize.Unit.Point)
    turned = QPageLayout.Orientation.Landscape if wide > high else QPageLayout.Orientation.Portrait
    printer.setFullPage(True)
    printer.setPageLayout(QPageLayout(paper, turned, QMarginsF()))
    printer.setDuplex(_DUPLEX[flip])
    printer.setDocName(name)
    printer.setFromTo(1, pdf.pages)
    return printer


def send(pdf: Pdf, printer: QPrinter, progress: Progress) -> None:
    """Safe on any thread. Each page is centred, so that backs stay behind their fronts."""
    size = QSizeF(*page_size(pdf.data)) / INCH
    pages = range(max(printer.fromPage(), 1) - 1, min(printer.toPage() or pdf.pages, pdf.pages))
    painter = QPainter()
    if not painter.begin(printer):
        raise InputError("The printer did not answer. Save a PDF instead, and print that.")
    try:
        place = QRectF(0, 0, size.width() * printer.resolution(), size.height() * printer.resolution())
        place.moveCenter(printer.paperRect(QPrinter.Unit.DevicePixel).center())
        for done, page in enumerate(pages):
            progress(done / len(pages))
            if done:
                printer.newPage()
            painter.drawImage(place, page_image(pdf.data, page, size.width() * DOTS, size.height() * DOTS))
    except BaseException:
        printer.abort()
        raise
    finally:
        painter.end()
