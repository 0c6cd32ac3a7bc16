"""Shrinks a list's large pictures ahead of time, so that saving it does not stall the window."""

from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.state.document import Document


class Shrinker(Background):
    """`at_print_size` remembers its results, and a save asks it for the same pictures."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, "pictures")
        self._document = document
        document.file_changed.connect(self._shrink)
        self._shrink()

    def _shrink(self) -> None:
        pictures = [unit.art for unit in self._document.army.units if unit.art]

        def work(job: Job) -> None:
            from armybuilder.output.pictures import at_print_size

            for picture in pictures:
                job.check()
                at_print_size(picture)

        if pictures:
            self.start(work, lambda _: None)
