"""Pictures in a list, and the limits of what is written."""

import base64
import io
import random
from dataclasses import replace

import pytest
from PIL import Image

from armybuilder.output.pictures import STORED_BYTES
from armybuilder.rules import InputError, edits
from armybuilder.rules.model.art import Framing, framed, framing_of

PICTURE = bytes(range(120))
ENCODED = base64.b64encode(PICTURE).decode()
HEAD = "game: mass-combat\nunits:\n  - {unit: infantry, art: p1}\n  - archer\npictures:\n"


@pytest.fixture(scope="module")
def photograph():
    noise = Image.frombytes("RGB", (2000, 2600), random.Random(1).randbytes(3 * 2000 * 2600))
    noise.save(file := io.BytesIO(), "JPEG", quality=95)
    return file.getvalue()


def with_unit(opened, at=0, **fields):
    return edits.update(opened.army, opened.army.units[at].id, **fields)


def test_a_photograph_is_stored_at_print_size_and_compressed_only_once(library, tmp_path, photograph):
    (tmp_path / "big.jpg").write_bytes(photograph)
    path = tmp_path / "army.yaml"
    path.write_text("game: mass-combat\nunits: [{unit: mage, art: big.jpg, framing: {zoom: 2}}]")
    library.open(path).save()
    first, again = path.read_bytes(), library.open(path)
    art = again.army.units[0].art
    assert len(art) <= STORED_BYTES < len(photograph)
    assert Image.open(io.BytesIO(art)).width > 1800
    assert framing_of(art) == Framing(zoom=2)
    assert again.save().path.read_bytes() == first
    assert (tmp_path / "big.jpg").read_bytes() == photograph


def test_a_list_that_holds_over_64_megabytes_of_pictures_opens_and_saves_small(library, tmp_path, photograph):
    uri = f"data:image/jpeg;base64,{base64.b64encode(photograph).decode()}"
    path = tmp_path / "army.yaml"
    units = "".join(f"  - {{unit: mage, art: p{at}}}\n" for at in range(9))
    path.write_text(
        f"game: mass-combat\nunits:\n{units}pictures:\n" + "".join(f"  p{at}: {uri}\n" for at in range(9))
    )
    assert path.stat().st_size > 64 * 2**20
    opened = library.open(path)
    assert [unit.art for unit in opened.army.units] == [photograph] * 9
    assert opened.save().path.stat().st_size < 3 * 2**20


def test_a_picture_whose_line_was_wrapped_is_read_and_kept(library):
    block = f"  p1: data:image/png;base64,{ENCODED[:50]}\n    {ENCODED[50:]} # Sam's\n"
    opened = library.open_text(HEAD + block)
    assert opened.army.units[0].art == PICTURE
    assert block in opened.text()


@pytest.mark.parametrize(
    "block",
    [
        "  p1: data:image/png;base64,AAAAA\n",
        "  p1: [a, b]\n",
        "  - p1\n",
        "  p2: data:image/png;base64,AAAA\n",
    ],
)
def test_damaged_pictures_are_named_and_kept(library, block):
    opened = library.open_text(HEAD + block)
    assert opened.notices[-1].message.startswith("Line 3: The art “p1” is left out.")
    assert "art: p1" in opened.text()
    assert f"pictures:\n{block}" in opened.text()
    saved = opened.text(with_unit(opened, 1, art=PICTURE))
    assert library.open_text(saved).army.units[1].art == PICTURE
    assert block.strip(" -\n") in saved.partition("pictures:")[2]


def test_a_removed_picture_leaves_the_file_with_its_framing(library):
    opened = library.open_text(
        HEAD.replace("p1", "p1, framing: {turn: 90}") + f"  p1: data:image/png;base64,{ENCODED}"
    )
    saved = opened.text(with_unit(opened, art=None))
    assert "pictures" not in saved
    assert "framing" not in saved


def test_units_share_a_picture_and_each_keeps_its_framing(library):
    opened = library.open_text("game: mass-combat\nunits: [mage, mage]")
    army = with_unit(opened, art=framed(PICTURE, Framing(0.25, 0, 1.5, 270)))
    army = edits.update(army, army.units[1].id, art=PICTURE)
    saved = opened.text(army)
    assert "framing: {across: 0.25, down: 0, zoom: 1.5, turn: 270}" in saved
    assert saved.count(ENCODED) == 1
    assert library.open_text(saved).army == army
    assert army.units[0] != army.units[1]


@pytest.mark.parametrize(
    ("framing", "cause"),
    [
        ("{turn: 45}", "0, 90, 180 or 270"),
        ("{zoom: 0}", "from 0.05 to 8"),
        ("{zom: 2}", "“zoom”"),
        ("top", "Write it as"),
    ],
)
def test_a_faulty_framing_is_named_and_kept(library, framing, cause):
    opened = library.open_text(
        HEAD.replace("p1", f"p1, framing: {framing}") + f"  p1: data:image/png;base64,{ENCODED}"
    )
    assert cause in opened.notices[0].message
    assert opened.army.units[0].art == PICTURE
    assert framing in opened.text()


@pytest.mark.parametrize(
    "note", ["Hold the line. " * 37_000 + "End.", f"See data:image/png;base64,{ENCODED}"], ids=len
)
def test_a_long_note_or_one_that_quotes_a_picture_comes_back(library, note):
    opened = library.open_text("game: mass-combat\nunits: [mage]")
    assert library.open_text(opened.text(with_unit(opened, notes=note))).army.units[0].notes == note


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"notes": "x" * 3_000_000}, "Shorten the notes of mage"),
        ({"name": "x" * 3_000_000}, "at most 2 MB of text"),
        ({"count": 2001}, "at most 2,000 units"),
        ({"count": 10_001}, "mage: “count” must be at most 10,000"),
    ],
)
def test_what_could_not_be_opened_is_not_written(library, tmp_path, fields, cause):
    opened = library.new("mass-combat")
    opened = opened.save(library.open_text("game: mass-combat\nunits: [mage]").army, tmp_path / "army.yaml")
    before, army = opened.path.read_bytes(), with_unit(opened, **fields)
    with pytest.raises(InputError, match=cause):
        opened.text(army)
    with pytest.raises(InputError, match="It was not saved"):
        opened.save(army)
    assert opened.path.read_bytes() == before


def test_a_list_too_large_with_its_pictures_is_not_written(library, monkeypatch):
    monkeypatch.setattr("armybuilder.library.MAX_LIST_FILE", 2**20)
    opened = library.open_text("game: mass-combat\nunits: [mage]")
    with pytest.raises(InputError, match="at most 1 MB with its pictures"):
        replace(opened, army=with_unit(opened, art=bytes(2**20))).text()
