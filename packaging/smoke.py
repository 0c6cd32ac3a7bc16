"""Has an installed Army Builder do its main job, away from the checkout.

python packaging/smoke.py wheel      builds the sdist, a wheel from it, and installs that
python packaging/smoke.py lowest     the same, with the lowest version that we allow of each dependency
python packaging/smoke.py git        installs from this repository's git URL
python packaging/smoke.py PROGRAM    a bundle's program
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def floors() -> list[str]:
    """Each dependency, pinned to the lowest version that pyproject.toml allows."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for dependency in project["dependencies"]:
        if ">=" not in dependency:
            sys.exit(f"Give {dependency} a lowest version in pyproject.toml.")
    return [dependency.replace(">=", "==") for dependency in project["dependencies"]]


def install(source: str, scratch: Path) -> Path:
    """Install into a new environment, and give the program's path."""
    venv.create(scratch / "venv", with_pip=True)
    scripts = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [str(scripts / "python"), "-m", "pip", "install", "--quiet", "--no-compile"]
    target = f"git+{ROOT.as_uri()}"
    if source in ("wheel", "lowest"):
        subprocess.run([*pip, "build"], check=True)
        # Building writes beside the source, where other checks may be running.
        made = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
        copy = shutil.copytree(ROOT, scratch / "source", ignore=made)
        build = [str(scripts / "python"), "-m", "build", "--outdir", str(scratch), str(copy)]
        subprocess.run(build, check=True, cwd=scratch, stdout=subprocess.DEVNULL)
        target = str(next(scratch.glob("*.whl")))
    pins = floors() if source == "lowest" else []
    subprocess.run([*pip, target, *pins], check=True)
    return scripts / "armybuilder"


def main_job(program: Path, scratch: Path) -> None:
    """Use every dependency at least once, as a player would."""
    home = scratch / "home"
    surroundings = {**os.environ, "ARMYBUILDER_HOME": str(home), "PYTHONPATH": ""}
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        surroundings["QT_QPA_PLATFORM"] = "offscreen"

    def said_by(*words: str) -> str:
        return subprocess.check_output([program, *words], cwd=scratch, env=surroundings, encoding="utf-8")

    def answer(*words: str) -> object:
        return json.loads(said_by(*words, "--json"))

    shutil.copy(ROOT / "catalogs" / "mass-combat" / "examples" / "the-ashen-march.yaml", scratch / "a.yaml")
    assert "fury-storm" in str(answer("games"))
    assert "'legal': True" in str(answer("check", "a.yaml"))
    answer("cards", "a.yaml", "-o", "cards.pdf")
    assert b"DejaVu" in (scratch / "cards.pdf").read_bytes()
    shaped = "game: mass-combat\nunits: [{unit: infantry, name: حرس الرماد, art: art.png}]"
    (scratch / "b.yaml").write_text(shaped, encoding="utf-16")
    shutil.copy(ROOT / "armybuilder" / "gui" / "kit" / "icon.png", scratch / "art.png")
    answer("cards", "b.yaml", "-o", "cards.pdf")
    assert b"/Subtype /Image" in (scratch / "cards.pdf").read_bytes()
    assert "Legal." in said_by("check", "a.yaml")
    (scratch / "data").mkdir()
    (scratch / "data" / "raids.gst").write_text("<gameSystem id='raids' name='Road Raids'/>")
    assert "Road Raids" in said_by("games", "--catalogs", "data")
    assert "Cinder Guard" in str(answer("export", "a.yaml", "--to", "markdown"))
    assert "'exact': True" in str(answer("odds", "mass-combat", "infantry", "scout"))
    assert "expected_damage" in str(
        answer("attack", "a.yaml", "a.yaml", "--by", "Hill Ogres", "--at", "Pressed Men")
    )
    shutil.copy(ROOT / "tests/storage/formats/1/battles/grid.yaml", scratch / "battle.yaml")
    assert "struck back" in said_by("play", "battle.yaml", "--picture", "map.png")
    assert (scratch / "map.png").read_bytes().startswith(b"\x89PNG")
    assert "'trials': 2" in str(answer("versus", "a.yaml", "a.yaml", "--map", "Two Fords", "--battles", "2"))
    answer("new-game", "mine")
    assert "fair_price" in str(answer("balance", "mine", "--catalogs", "mine"))

    preferences = home / "preferences.ini"
    with subprocess.Popen(
        [program, "a.yaml"], cwd=scratch, env=surroundings, stderr=subprocess.PIPE
    ) as window:
        deadline = time.monotonic() + 60
        while not (preferences.exists() and b"a.yaml" in preferences.read_bytes()):
            if window.poll() is not None or time.monotonic() > deadline:
                window.kill()
                sys.exit(f"The window did not open the list: {window.communicate()[1]!r}")
            time.sleep(0.2)
        time.sleep(2)  # for the card to be drawn
        assert window.poll() is None
        window.kill()
        assert b"Traceback" not in (said := window.communicate()[1]), said
    print(f"{program.name} checks a list, prints it, gives odds, plays a battle and opens the window.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        source, folder = sys.argv[1], Path(name)
        if source in ("wheel", "lowest", "git"):
            main_job(install(source, folder), folder)
        else:
            main_job(Path(source).resolve(), folder)
