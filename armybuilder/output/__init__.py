"""Cards, the roster sheet and the text formats, all made from the one resolved army.

The functions load on first use, so that nothing pays for a PDF library until it prints.
"""

from typing import TYPE_CHECKING

from armybuilder.lazy import on_first_use

from .options import CardOptions, Pdf, Secrets

if TYPE_CHECKING:
    from armybuilder.output.cards.calibration import calibration_pdf
    from armybuilder.output.cards.deck import cards_pdf, unit_pdf

    from .formats import export_text
    from .pictures import import_picture
    from .roster_sheet import roster_pdf

__all__ = [
    "PICTURE_SUFFIXES", "CardOptions", "Pdf", "Secrets",
    "calibration_pdf", "cards_pdf", "export_text", "import_picture", "roster_pdf", "unit_pdf",
]  # fmt: skip

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")

_HOMES = {
    "calibration_pdf": "cards.calibration",
    "cards_pdf": "cards.deck",
    "export_text": "formats",
    "import_picture": "pictures",
    "roster_pdf": "roster_sheet",
    "unit_pdf": "cards.deck",
}
__getattr__ = on_first_use(__name__, _HOMES)
