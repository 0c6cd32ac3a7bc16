"""Builds the stand-alone bundle for this system, as an archive in dist/: python packaging/build.py"""

import ast
import importlib.metadata
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT, DIST = HERE.parent, HERE.parent / "dist"
TOOLS = {"altgraph", "pip", "pyinstaller-hooks-contrib", "setuptools"}  # installed, and not bundled


def in_a_clean_python() -> None:
    """So that the bundle holds what a wheel needs, and nothing else that is installed here."""
    with tempfile.TemporaryDirectory() as scratch:
        venv.create(scratch, with_pip=True)
        python = Path(scratch, "Scripts" if sys.platform == "win32" else "bin", "python")
        subprocess.run([python, "-m", "pip", "install", "--quiet", ROOT, "pyinstaller"], check=True)
        subprocess.run([python, __file__, scratch], check=True, cwd=scratch)


def gather_licenses(folder: Path, work: Path) -> None:
    shutil.copytree(HERE / "licenses", folder)
    if (python := Path(sysconfig.get_path("stdlib"), "LICENSE.txt")).exists():
        shutil.copy(python, folder / "Python.txt")
    for package in importlib.metadata.distributions():
        for file in (package.name not in TOOLS and package.files) or ():
            if any(word in str(file).upper() for word in ("LICEN", "COPYING")) and file.suffix not in (
                ".py",
                ".pyc",
            ):
                (folder / package.name).mkdir(exist_ok=True)
                shutil.copy(str(file.locate()), folder / package.name / "-".join(file.parts[1:]))
    if shutil.which("dpkg"):
        (bundled,) = ast.literal_eval((work / "armybuilder" / "COLLECT-00.toc").read_text())
        libraries = [
            f"*/{Path(source).name}" for _, source, _ in bundled if source.startswith(("/lib", "/usr/lib"))
        ]
        owners = subprocess.run(["dpkg", "-S", *libraries], capture_output=True, text=True).stdout
        # HarfBuzz is compiled into uharfbuzz, whose wheel does not have its notice.
        for name in {"libharfbuzz0b", *(line.partition(":")[0] for line in owners.splitlines())}:
            if (notice := Path("/usr/share/doc", name, "copyright")).exists():
                shutil.copy(notice, folder / f"{name}.txt")


def build(scratch: Path) -> None:
    work, made = scratch / "work", scratch / "made"
    for theme in scratch.rglob("libqgtk3.so"):  # it would bring all of GTK with it
        theme.unlink()
    spec = HERE / "armybuilder.spec"
    options = ["--log-level=WARN", f"--workpath={work}", f"--distpath={made}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], check=True)
    folder = made / "armybuilder"
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(made / "Army Builder.app", folder)
    if sys.platform == "linux":
        subprocess.run(["strip", "--strip-debug", *folder.rglob("libpython*")], check=True)
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        shutil.copy(ROOT / "armybuilder" / "gui" / "kit" / "icon.svg", folder / "armybuilder.svg")
    for name in ("LICENSE", "NOTICES.md"):
        shutil.copy(ROOT / name, folder)
    gather_licenses(folder / "licenses", work)
    name = f"armybuilder-{importlib.metadata.version('armybuilder')}-{platform.system()}-{platform.machine()}"
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = Path(shutil.make_archive(str(DIST / name.lower()), kind, made, "armybuilder"))
    size = sum(file.lstat().st_size for file in folder.rglob("*"))
    print(f"{archive}: {archive.stat().st_size / 2**20:.0f} MB, {size / 2**20:.0f} MB unpacked")


if __name__ == "__main__":
    build(Path(sys.argv[1])) if sys.argv[1:] else in_a_clean_python()
