"""PDF pages as pixels, so that a preview shows the very thing that will print."""

import threading
from contextlib import closing

import pypdfium2

from .options import Pixels

_PDFIUM = threading.Lock()  # it is not thread-safe, even across documents


def page_size(pdf: bytes) -> tuple[float, float]:
    """Of its first page, in points."""
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        wide, high = document.get_page_size(0)
        return wide, high


def render_page(pdf: bytes, page: int, within: tuple[float, float]) -> Pixels:
    """As large as fits within that many pixels, across and down."""
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document, closing(document[page]) as sheet:
        scale = min(room / side for room, side in zip(within, sheet.get_size(), strict=True))
        bitmap = sheet.render(scale, rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR)
        with closing(bitmap):
            return Pixels(bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer))
