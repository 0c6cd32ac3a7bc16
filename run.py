"""Sets Army Builder up in .venv, on first use, and runs it. It needs nothing but Python.

python run.py [WORDS]         the window, or any command: python run.py check army.yaml
python run.py --test [WORDS]  the tests; further words go to pytest
python run.py --lint          ruff, mypy and import-linter
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))


def set_up(extra: str = "") -> None:
    """Install again only when pyproject.toml has changed or the folder has moved."""
    stamp = VENV / f"installed-{extra or 'app'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted and Path(PYTHON).exists():
        return
    print("Setting up Army Builder. This takes a minute or two, once.", file=sys.stderr, flush=True)
    if not (Path(PYTHON).exists() and any(SCRIPTS.glob("pip*"))):
        step(
            [sys.executable, "-m", "venv", "--clear", str(VENV)], "On Debian or Ubuntu, install python3-venv."
        )
    target = f".[{extra}]" if extra else "."
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target]
    step(install, "Check the network connection and the free disk space, then try again.")
    stamp.write_text(wanted)


def step(command: "list[str]", advice: str) -> None:
    # Standard output is kept for the command's own answer, which may be JSON.
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        print(f"Setting up failed. {advice}", file=sys.stderr)
        sys.exit(2)


def main(words: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        print(f"Army Builder needs Python 3.11 or later; this is {sys.version.split()[0]}.", file=sys.stderr)
        return 2
    if words[:1] == ["--test"]:
        set_up("test")
        return subprocess.call([PYTHON, "-m", "pytest", *(words[1:] or ["-q", "-n", "auto"])], cwd=ROOT)
    if words == ["--lint"]:
        set_up("lint")
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        return max([subprocess.call([str(SCRIPTS / tool), *rest], cwd=ROOT) for tool, *rest in checks])
    set_up()
    return subprocess.call([PYTHON, "-P", "-m", "armybuilder", *words])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
