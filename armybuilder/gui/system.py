"""Finds out, without starting Qt, whether it could open a window here.

Qt aborts the process when it cannot, and blames libxcb-cursor0 whichever library is missing.
"""

import ctypes
import importlib.util
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

WITHOUT_A_WINDOW = "The commands need no window: see armybuilder --help."

_DISPLAYS = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
_ODD_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def obstacle() -> str:
    """What stands in the way and what to do about it, or nothing."""
    if sys.platform != "linux":
        return ""
    platforms = [name.partition(":")[0] for name in os.environ.get("QT_QPA_PLATFORM", "").split(";") if name]
    platforms = [p for p in platforms or _DISPLAYS if p not in _DISPLAYS or os.environ.get(_DISPLAYS[p])]
    if not platforms:
        return (
            "There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n"
            f"Start it from a desktop, or connect with ssh -X. {WITHOUT_A_WINDOW}"
        )
    package = importlib.util.find_spec("PySide6")
    if not (package and package.origin):
        return "The window needs PySide6. Install it with: pip install PySide6-Essentials"
    plugins = Path(package.origin).parent / "Qt" / "plugins" / "platforms"
    lacking: list[list[str]] = []
    for platform in platforms:
        plugin = next(iter(sorted(plugins.glob(f"libq{platform}*.so"), reverse=True)), None)
        if not (missing := missing_libraries(plugin) if plugin else []):
            return ""  # Qt tries each platform in turn, so one is enough
        lacking.append(missing)
    return install_advice(lacking[0])


def missing_libraries(library: Path) -> list[str]:
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        # The loader names only the first; ldd names them all.
        listed = shutil.which("ldd") and subprocess.run(["ldd", library], capture_output=True).stdout
        names = re.findall(r"(\S+) => not found", os.fsdecode(listed or b""))
        return sorted(set(names or re.findall(r"^(\S+): cannot open shared object", str(error))))
    return []


def install_advice(libraries: Sequence[str]) -> str:
    if shutil.which("apt-get"):
        how = f"sudo apt-get install {' '.join(dict.fromkeys(map(debian_package, libraries)))}"
    elif tool := next(filter(shutil.which, ("dnf", "zypper")), None):
        how = f"sudo {tool} install " + " ".join(f"'{name}()(64bit)'" for name in libraries)
    else:
        how = "your system's package manager"
    return (
        f"The window needs system libraries that are not installed: {', '.join(libraries)}.\n"
        f"Install them with:\n    {how}\n{WITHOUT_A_WINDOW}"
    )


def debian_package(library: str) -> str:
    """By Debian's rule: libEGL.so.1 is in libegl1, and libdbus-1.so.3 in libdbus-1-3."""
    name, _, version = library.lower().partition(".so.")
    return _ODD_PACKAGES.get(library) or f"{name}{'-' if name[-1].isdigit() else ''}{version}"
