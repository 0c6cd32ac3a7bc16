"""The bundle's entry point."""

import sys

from armybuilder.__main__ import main

sys.exit(main())
