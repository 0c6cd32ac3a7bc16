import gc
from importlib import import_module

import pytest
from PySide6.QtCore import QEvent

from armybuilder.gui.kit.preferences import remember
from armybuilder.gui.kit.setup import set_up_kit
from armybuilder.gui.shell.pages import PAGES
from armybuilder.gui.shell.window import MainWindow
from armybuilder.gui.state.workspace import Workspace
from armybuilder.library import Library
from tests.gui.driver import Driver


@pytest.fixture(scope="session", autouse=True)
def _themed(qapp, _never_the_users_folders):
    set_up_kit()
    for page in PAGES:
        for name in page.needs:  # so that it is built at once
            import_module(name)


@pytest.fixture(autouse=True)
def _no_collecting_on_workers():
    """As in the app: see gui/shell/collector.py."""
    gc.disable()
    yield
    gc.enable()
    gc.collect(1)


@pytest.fixture
def start(qtbot, qapp, tmp_path):
    """Opens a window, as often as it is called."""
    windows = []
    remember("folder", str(tmp_path))

    def start(library=None):
        windows.append(window := MainWindow(Workspace(library or Library())))
        with qtbot.waitExposed(window):
            window.show()
        window.resume()
        return Driver(qtbot, window)

    yield start
    for window in windows:
        window.end_drafts()
        window.hide()
        window.deleteLater()
        window.workspace.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def user(start, library):
    return start(library)
