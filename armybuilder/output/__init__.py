"""Cards, the roster sheet and the text formats, all made from the one resolved army.

The functions load on first use, so that nothing pays for a PDF library until it prints.
"""

import importlib
from typing import TYPE_CHECKING, Any

from .options import CardOptions, Pdf, Pixels, Secrets

if TYPE_CHECKING:
    from .cards.deck import cards_pdf, unit_pdf
    from .pictures import import_picture
    from .raster import render_page

__all__ = [
    "PICTURE_SUFFIXES", "CardOptions", "Pdf", "Pixels", "Secrets",
    "cards_pdf", "import_picture", "render_page", "unit_pdf",
]  # fmt: skip

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")

_HOMES = {
    "cards_pdf": "cards.deck",
    "unit_pdf": "cards.deck",
    "import_picture": "pictures",
    "render_page": "raster",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f".{_HOMES[name]}", __name__), name)
