import io
import random
import struct

import pytest
from PIL import Image

from armybuilder.output import import_picture
from armybuilder.output.pictures import card_jpeg, dots_per_inch
from armybuilder.rules import InputError
from armybuilder.rules.model.art import Framing, framed

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def file_of(picture, format="PNG", **options):
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def figure():
    """Upright, with a red head from 5% to 20% of the way down."""
    picture = Image.new("RGB", (300, 400), BLUE)
    picture.paste(RED, (120, 20, 180, 80))
    return picture


def colour_at(art, x, y):
    return pytest.approx(Image.open(io.BytesIO(card_jpeg(art)[0])).getpixel((x, y)), abs=12)


def test_an_upright_photograph_keeps_its_head():
    assert colour_at(file_of(figure()), 750, 20) == BLUE
    assert colour_at(file_of(figure()), 750, 70) == RED


@pytest.mark.parametrize(
    ("framing", "head"),
    [
        (Framing(down=0), (750, 250)),
        (Framing(zoom=0.45), (750, 110)),
        (Framing(across=0, zoom=0.45), (337, 110)),
        (Framing(down=0, zoom=2), (750, 500)),
        (Framing(turn=90), (1310, 450)),
        (Framing(turn=270), (190, 450)),
        (Framing(down=1, turn=180), (750, 650)),
    ],
)
def test_the_card_shows_the_picture_as_it_was_framed(framing, head):
    assert colour_at(framed(file_of(figure()), framing), *head) == RED


def test_zooming_keeps_the_point_under_the_pointer():
    box = Framing().zoomed(2, (500, 300), (500, 300), about=(100, 60)).box((500, 300), (500, 300))
    assert box == pytest.approx((-100, -60, 1000, 600))


def test_zooming_in_makes_a_print_coarser():
    assert dots_per_inch((1500, 2000), Framing()) == 300
    assert dots_per_inch((1500, 2000), Framing(zoom=3)) == 100


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (file_of(Image.new("CMYK", (50, 30), (0, 255, 255, 0)), "JPEG"), RED),
        (file_of(Image.new("I;16", (50, 30), 0x8000)), (128, 128, 128)),
        (file_of(Image.new("RGBA", (50, 30), (0, 0, 0, 0)), "WEBP"), WHITE),
        (file_of(Image.new("LA", (50, 30), (0, 0))), WHITE),
        (file_of(Image.new("P", (50, 30)), transparency=0), WHITE),
        (file_of(Image.new("1", (1, 1), 1)), WHITE),
        (file_of(Image.new("RGB", (70_000, 1), RED)), RED),
        (file_of(Image.new("RGB", (1, 70_000), RED)), RED),
        (file_of(Image.new("RGB", (50, 30), RED), "JPEG", icc_profile=b"rubbish"), RED),
        (file_of(Image.new("RGB", (50, 30), RED), "JPEG", exif=b"Exif\0\0rubbish"), RED),
    ],
    ids=range(10),
)
def test_any_kind_of_picture_prints_in_its_colours(tmp_path, data, colour):
    (tmp_path / "picture").write_bytes(data)
    assert colour_at(import_picture(tmp_path / "picture"), 750, 450) == colour


def test_a_mistyped_exif_tag_does_not_stop_a_photograph_being_turned(tmp_path):
    orientation = struct.pack("<HHIHH", 0x0112, 3, 1, 6, 0)
    resolution_as_text = struct.pack("<HHI4s", 0x011A, 2, 4, b"abc\0")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + resolution_as_text + bytes(4)
    (tmp_path / "photo.jpg").write_bytes(file_of(figure(), "JPEG", exif=exif))
    imported = Image.open(io.BytesIO(import_picture(tmp_path / "photo.jpg")))
    assert imported.size == (400, 300)
    assert not imported.getexif()


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_damaged_picture_is_read_or_is_named(tmp_path, format):
    dice, exif, path = random.Random(format), Image.Exif(), tmp_path / "picture"
    exif.update({0x0112: 6, 0x010F: "Camera", 0x011A: 72.0})
    whole = file_of(figure().reduce(10), format, exif=exif)
    refused = 0
    for _ in range(100):
        data = bytearray(whole[: dice.choice([None, None, dice.randrange(1, len(whole))])])
        data[dice.randrange(min(len(data), 150))] = dice.randrange(256)
        path.write_bytes(data)
        try:
            assert import_picture(path).startswith(b"\xff\xd8")
        except InputError as error:
            assert str(error).startswith(f"{path}: The picture")
            refused += 1
    assert 0 < refused < 100
