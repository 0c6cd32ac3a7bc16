"""The bundle's entry point."""

import os
import sys

from armybuilder.__main__ import main

if sys.platform == "linux":
    # PyInstaller points this at the bundle's libraries, which would break the file manager or browser that we
    # start. Our own loader has read it already, and our workers are told to set it afresh for themselves.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

sys.exit(main())
