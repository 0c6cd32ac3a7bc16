"""The banner which says that the window holds the only copy of a document."""

from typing import Any

from armybuilder.gui.kit.widgets import Banner
from armybuilder.gui.state.open_file import OpenFile
from armybuilder.gui.state.workspace import Workspace


class DangerBanner(Banner):
    def __init__(self, workspace: Workspace, document: OpenFile[Any]) -> None:
        super().__init__()
        self.workspace, self.document = workspace, document
        self.setProperty("flush", True)
        self._load_button = self.add_button("Load the file instead", self._load_other_version)
        document.danger_changed.connect(self.refresh)

    def refresh(self) -> None:
        document = self.document
        self._load_button.setVisible(document.other_version is not None)
        self.say("\n".join(filter(None, (document.file_fault, document.draft_fault))), "error")

    def _load_other_version(self) -> None:
        if self.document.other_version:
            self.document.adopt(self.document.other_version)
            self.workspace.say("The file is loaded. Undo brings back what was here.", "accent")
