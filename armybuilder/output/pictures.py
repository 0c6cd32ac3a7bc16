"""A player's own art: made small enough to keep in a list, and framed for a card."""

import functools
import io
import math
import warnings
from contextlib import suppress
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageFilter, UnidentifiedImageError

from armybuilder.rules import InputError
from armybuilder.rules.model.art import Framing, Size, framed, framing_of

MAX_BYTES = 40 * 2**20
MAX_PIXELS = 64_000_000
CARD_INCHES = (5, 3)
CARD_PIXELS = (1500, 900)  # 300 to the inch
COARSE = 150  # dots to the inch, below which a print looks blurred
STORED_PIXELS = 2400 * 1800  # an upright photograph can be zoomed to twice the size before it is coarse
STORED_BYTES = 3 * 2**19

_LONGEST_SIDE = 16_000  # well within what a JPEG can hold
_UPRIGHT = {  # by EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def import_picture(path: Path | str) -> bytes:
    """A PNG, JPEG or WebP file as bytes for `Selection.art`: whole, upright, and at print size."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            return _small_jpeg(read_picture(file.read(MAX_BYTES + 1)))
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror or error}.", path) from None
    except InputError as error:
        raise InputError(error.cause, path) from None


def at_print_size(art: bytes) -> bytes:
    """Art as a list stores it. What is small already stays as it is, so nothing is compressed twice."""
    if len(art) <= STORED_BYTES:
        return art
    return framed(_shrunk(bytes(art)), framing_of(art))


@functools.lru_cache(maxsize=64)
def _shrunk(data: bytes) -> bytes:
    try:
        return _small_jpeg(read_picture(data))
    except InputError:
        return data  # it is still the player's, and the card says what is wrong with it


@functools.lru_cache(maxsize=32)
def card_jpeg(art: bytes, enlarged: float = 1) -> tuple[bytes, str]:
    """What the card shows of the art, in the card's shape, and a warning if it is too coarse."""
    picture = read_picture(art)
    framing = framing_of(art) or Framing.usual(picture.size)
    lying = turned(picture, framing)
    dots = round(dots_per_inch(lying.size, framing) / enlarged)
    return _jpeg(on_card(lying, framing), quality=90), coarseness(dots)


def coarseness(dots_per_inch: int) -> str:
    """A warning, or nothing if the picture will print well."""
    if dots_per_inch >= COARSE:
        return ""
    return f"Too coarse to print well: {dots_per_inch} dots to the inch, where {COARSE} are needed."


def turned(picture: Image.Image, framing: Framing) -> Image.Image:
    """The picture, turned as the framing says."""
    return picture.rotate(-framing.turn, expand=True)


def on_card(picture: Image.Image, framing: Framing) -> Image.Image:
    """A picture that is already turned, cut to the card."""
    box = framing.box(picture.size, CARD_PIXELS)
    left, right = max(0, round(box.left)), min(CARD_PIXELS[0], round(box.left + box.width))
    top, bottom = max(0, round(box.top)), min(CARD_PIXELS[1], round(box.top + box.height))
    scale = picture.width / box.width
    seen = (
        max(0, (left - box.left) * scale),
        max(0, (top - box.top) * scale),
        min(picture.width, (right - box.left) * scale),
        min(picture.height, (bottom - box.top) * scale),
    )
    card = backdrop(picture).resize(CARD_PIXELS, Image.Resampling.BILINEAR)
    if right > left and bottom > top:
        card.paste(picture.resize((right - left, bottom - top), Image.Resampling.LANCZOS, seen), (left, top))
    return card


def backdrop(picture: Image.Image) -> Image.Image:
    """A wash of the picture's own colours, to stretch over what it leaves bare of the card."""
    return picture.resize((100, 60), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(14))


def dots_per_inch(picture: Size, framing: Framing) -> int:
    """How finely a turned picture of this size prints."""
    return round(picture[0] / framing.box(picture, CARD_INCHES).width)


def read_picture(data: bytes) -> Image.Image:
    """Upright, in sRGB on white, and of at most `STORED_PIXELS`."""
    if len(data) > MAX_BYTES:
        raise InputError(f"The picture is larger than the limit of {MAX_BYTES // 2**20} MB.")
    too_many = InputError(f"The picture has more than the limit of {MAX_PIXELS // 10**6} megapixels.")
    # Pillow warns of odd metadata, which we do without, and of sizes that we refuse.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    try:
        with Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP")) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise too_many
            size = _stored_size(picture.size)
            picture.draft(None, size)  # a large JPEG decodes far quicker at part size
            picture.load()
            plain = _opaque(picture).resize(size, Image.Resampling.LANCZOS)
            plain = _in_srgb(plain, picture.info.get("icc_profile"))
            plain.info.clear()
            return _upright(plain, picture)
    except Image.DecompressionBombError:
        raise too_many from None
    except UnidentifiedImageError:
        raise InputError("The picture is damaged, or is not a PNG, JPEG or WebP.") from None
    except InputError:
        raise
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise InputError("The picture is damaged.") from None


def _stored_size(size: tuple[int, int]) -> tuple[int, int]:
    width, height = size
    scale = min(1, math.sqrt(STORED_PIXELS / (width * height)), _LONGEST_SIDE / max(size))
    return max(1, round(width * scale)), max(1, round(height * scale))


def _upright(picture: Image.Image, original: Image.Image) -> Image.Image:
    """`ImageOps.exif_transpose` also writes the tags out again, and fails on any of the wrong type."""
    with suppress(Exception):  # with no orientation that can be read, it is taken as it lies
        return picture.transpose(_UPRIGHT[int(original.getexif()[ExifTags.Base.Orientation])])
    return picture


def _opaque(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey
        picture = picture.point(lambda level: level * (1 / 256)).convert("L")
    if picture.has_transparency_data:
        white = Image.new("RGBA", picture.size, "white")
        return Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")
    return picture if picture.mode in ("RGB", "CMYK") else picture.convert("RGB")


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode="RGB") or picture
    return picture.convert("RGB")


def _small_jpeg(picture: Image.Image) -> bytes:
    """At the best quality that fits in `STORED_BYTES`."""
    for quality in (88, 75, 55, 30, 10):
        jpeg = _jpeg(picture, quality)
        if len(jpeg) <= STORED_BYTES:
            break
    return jpeg


def _jpeg(picture: Image.Image, quality: int) -> bytes:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=quality)
    return file.getvalue()
