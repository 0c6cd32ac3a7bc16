import io
import zipfile

import pytest

from armybuilder.battlescribe.data.files import XmlFile, files_in
from armybuilder.rules import InputError

XML = b"<gameSystem id='a' name='A'/>"


def zipped(name, content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize("name", ["a.gst", "a.gstz"])
@pytest.mark.parametrize("content", [XML, zipped("a.gst", XML)], ids=["plain", "zipped"])
def test_a_file_opens_whatever_its_suffix_says_in_a_folder_or_a_zip(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    (tmp_path / "all.zip").write_bytes(zipped(name, content))
    assert files_in(tmp_path)[0].parse().get("name") == "A"
    assert files_in(tmp_path / "all.zip")[0].parse().get("name") == "A"


def test_half_a_download_is_called_a_damaged_zip(tmp_path):
    (tmp_path / "a.rosz").write_bytes(zipped("a.ros", XML)[:60])
    with pytest.raises(InputError, match="zip is damaged"):
        XmlFile.at(tmp_path / "a.rosz").parse()
