# PyInstaller's recipe, for Linux, Windows and macOS alike. Run it through build.py.

import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from armybuilder import __version__

HERE = Path(SPECPATH)
ICON = str(HERE.parent / "armybuilder" / "gui" / "kit" / "icon.png")
UNUSED_MODULES = [
    "PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets", "PySide6.QtTest",
    "PIL.AvifImagePlugin", "PIL._avif", "PIL.ImageQt", "PIL.ImageTk", "qtpy", "setuptools", "tkinter",
    "scipy.linalg", "scipy.sparse.csgraph", "scipy.sparse.linalg", "scipy.special",
]
UNUSED_FILES = re.compile(
    r"Qt/translations/|qtawesome/fonts/(?!materialdesignicons6)|scipy\.libs/|lxml/(objectify|html|isoschematron)"
    r"|Qt6(EglFS|EglFs|Network|Pdf|Qml|Quick|VirtualKeyboard)|opengl32sw"
    r"|plugins/(egldeviceintegrations|generic|networkinformation|tls)/|plugins/imageformats/(?!(lib)?qsvg)"
    r"|plugins/platforms/libq(eglfs|linuxfb|minimal|vkkhr|vnc)"
)

found = Analysis(
    [str(HERE / "launcher.py")],
    # Commands, formats, dice and a font's tables are imported by name, and QtAwesome is only looked up for its font.
    hiddenimports=[*collect_submodules("armybuilder"), *collect_submodules("fontTools.ttLib.tables"), "qtawesome"],
    datas=collect_data_files("armybuilder"),
    excludes=UNUSED_MODULES,
    module_collection_mode={"bidi": "py"},  # as loose files, which its licence lets a user replace
)
binaries, datas = (
    [item for item in items if not any(UNUSED_FILES.search(Path(path).as_posix()) for path in item[:2])]
    for items in (found.binaries, found.datas)
)
code = PYZ(found.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# Outside Linux, a program either has a terminal or has not, so the window gets one of its own.
programs = [program("armybuilder", True), *([] if sys.platform == "linux" else [program("Army Builder", False)])]
folder = COLLECT(*programs[::-1], binaries, datas, name="armybuilder")
if sys.platform == "darwin":
    lists = {"CFBundleTypeName": "Army list", "CFBundleTypeRole": "Editor", "LSHandlerRank": "Alternate"}
    BUNDLE(
        folder,
        name="Army Builder.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="armybuilder",
        info_plist={
            "CFBundleExecutable": "Army Builder",
            "LSBackgroundOnly": False,
            "CFBundleDocumentTypes": [lists | {"CFBundleTypeExtensions": ["yaml", "yml", "ros", "rosz"]}],
        },
    )
