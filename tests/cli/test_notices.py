import json
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _beside_a_doubtful_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "game: mass-combat\nname: Légion\nlimts: 5\nlimits: {points: 300}\nunits: [infantry]\n"
    Path("a.yaml").write_text(text, encoding="cp1252")
    Path("b.yaml").write_text("game: mass-combat\nunits: [infantry]\n")


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize(
    "command",
    [
        "cards a.yaml -o a.pdf",
        "export a.yaml",
        "export a.yaml -o a.txt",
        "export a.yaml --to pdf",
        "complete a.yaml -o c.yaml",
        "versus b.yaml a.yaml --margin 10",
    ],
)
def test_each_notice_is_on_standard_error_once(run, command, flags):
    _, out, error = run(*command.split(), *flags)
    assert error.count("a.yaml: It is not saved as Unicode, so it was read as Windows-1252") == 1
    assert error.count("limts") == 1
    assert json.loads(out) if flags else out


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_check_has_them_in_its_answer(run, flags):
    _, out, error = run("check", "a.yaml", *flags)
    assert "read as Windows-1252" in out
    assert error == ""
