"""A player's own art, made fit for a card."""

import functools
import io
from pathlib import Path

from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from ..rules import InputError

MAX_BYTES = 40 * 2**20
MAX_PIXELS = 64_000_000
CARD_PIXELS = (1500, 900)  # 300 to the inch

_READERS = (JpegImagePlugin.JpegImageFile, PngImagePlugin.PngImageFile, WebPImagePlugin.WebPImageFile)


def import_picture(path: Path | str) -> bytes:
    """A PNG, JPEG or WebP file as bytes for `Selection.art`: upright, cropped to the card, and small."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            return _fit(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror or error}.", path) from None
    except InputError as error:
        raise InputError(error.cause, path) from None


@functools.lru_cache(maxsize=32)
def card_jpeg(art: bytes) -> bytes:
    """A list's picture may never have been imported, since a list can name a file beside it."""
    return _fit(art)


def _fit(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise InputError(f"The picture is larger than the limit of {MAX_BYTES // 2**20} MB.")
    try:
        with _open(data) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise InputError(f"The picture has more than the limit of {MAX_PIXELS // 10**6} megapixels.")
            original = picture.size
            picture.draft("RGB", (max(CARD_PIXELS),) * 2)  # a large JPEG decodes far quicker at part size
            picture.load()
            plain = picture.format == "JPEG" and picture.mode == "RGB" and not picture.getexif()
            if plain and original == _cropped(original):
                return data
            upright = _opaque(ImageOps.exif_transpose(picture))
    except (OSError, ValueError, SyntaxError, EOFError, MemoryError):
        raise InputError("The picture is damaged.") from None
    # A tall picture keeps more of its top, where the faces are.
    fitted = ImageOps.fit(upright, _cropped(upright.size), Image.Resampling.LANCZOS, centering=(0.5, 0.35))
    fitted.info.clear()
    fitted.save(jpeg := io.BytesIO(), "JPEG", quality=88)
    return jpeg.getvalue()


def _open(data: bytes) -> Image.Image:
    """`Image.open` would try dozens of other formats, and has a size limit of its own."""
    for reader in _READERS:
        try:
            return reader(io.BytesIO(data))
        except (SyntaxError, OSError):
            continue
    raise InputError("The picture is damaged, or is not a PNG, JPEG or WebP.")


def _cropped(size: tuple[int, int]) -> tuple[int, int]:
    unit = max(1, min(size[0] // 5, size[1] // 3, CARD_PIXELS[0] // 5))
    return 5 * unit, 3 * unit


def _opaque(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey
        picture = picture.point(lambda level: level * (1 / 256)).convert("L")
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    white = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")
