"""Reads a PDF back."""

from contextlib import closing
from typing import NamedTuple

import pypdfium2


class Page(NamedTuple):
    size: tuple
    text: str
    boxes: list  # of each character: left, bottom, right, top
    sizes: set  # of its type, in points
    pictures: int

    def centre_of(self, words):
        """Of the first character of these words."""
        left, bottom, right, top = self.boxes[self.text.index(words)]
        return (left + right) / 2, (bottom + top) / 2


def pages(data):
    found = []
    with closing(pypdfium2.PdfDocument(data)) as document:
        for page in document:
            with closing(page), closing(page.get_textpage()) as words:
                every = range(words.count_chars())
                text = "".join(chr(pypdfium2.raw.FPDFText_GetUnicode(words, at)) for at in every)
                sizes = {pypdfium2.raw.FPDFText_GetFontSize(words, at) for at in every if text[at].strip()}
                pictures = len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])))
                found.append(
                    Page(page.get_size(), text, list(map(words.get_charbox, every)), sizes, pictures)
                )
    return found


def squashed(text):
    """Without the spaces, line breaks and capitals that layout adds."""
    return "".join(text.split()).replace("\x02", "-").casefold()


def text_of(data):
    return squashed("".join(page.text for page in pages(data)))
