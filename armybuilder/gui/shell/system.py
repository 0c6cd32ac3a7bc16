"""Finds out, without starting Qt, whether it could open a window here.

Qt aborts the process when it cannot, and blames libxcb-cursor0 whichever library is missing.
"""

import ctypes
import importlib.util
import os
import shutil
import sys
from pathlib import Path

WITHOUT_A_WINDOW = "The commands need no window: see armybuilder --help."

_DISPLAYS = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
# What Qt links to and a system may lack, each with its Debian package. The rest come with these.
_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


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
    failures = []
    for platform in platforms:
        plugin = max(plugins.glob(f"libq{platform}*.so"), default=None)
        try:
            if plugin:
                ctypes.CDLL(str(plugin))
        except OSError as error:
            failures.append(str(error))
        else:
            return ""  # Qt tries each platform in turn, so one is enough
    return install_advice(failures[0])


def install_advice(failure: str) -> str:
    """The loader's `failure` names only the first library that is missing, so the advice covers them all."""
    rpm_tool = next(filter(shutil.which, ("dnf", "zypper")), None)
    if shutil.which("apt-get"):
        how = f"sudo apt-get install {' '.join(_LIBRARIES.values())}"
    elif rpm_tool:
        how = f"sudo {rpm_tool} install " + " ".join(f"'{name}()(64bit)'" for name in _LIBRARIES)
    else:
        how = f"your system's packages for {', '.join(_LIBRARIES)}"
    return (
        f"The window needs a system library that could not be loaded: {failure}.\n"
        f"Install all that it needs with:\n    {how}\n{WITHOUT_A_WINDOW}"
    )
