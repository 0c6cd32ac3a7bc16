"""The best loadout against the pinned target: what it would change, before it is applied."""

from PySide6.QtWidgets import QDialog, QWidget

from armybuilder.advice.loadout import Loadout, best_loadout
from armybuilder.gui.kit.background import Background, Job
from armybuilder.gui.kit.fields.stepper import Stepper
from armybuilder.gui.kit.row_list.row import Row
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.kit.theme import PAD, TIGHT
from armybuilder.gui.kit.widgets import Banner, Label, button, frame, side_by_side, top_to_bottom
from armybuilder.gui.kit.working import WorkBar
from armybuilder.gui.parts import wording
from armybuilder.gui.state.document import Document
from armybuilder.rules import InputError, Number, Unit, evaluate
from armybuilder.rules.figures import MAX_NUMBER

from .attack import Headline
from .notes import Advice
from .words import figure

_MARKS = {"Add": ("plus", "good"), "Remove": ("minus", "error")}


class LoadoutDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, unit: Unit, advice: Advice) -> None:
        super().__init__(parent)
        self.document, self.unit, self.advice = document, unit, advice
        self.loadout: Loadout | None = None
        self.setWindowTitle("Best loadout")
        self.finished.connect(self.deleteLater)
        currency = next(iter(unit.game.currencies.values()), None)
        self._budget: Number | None = None  # its present price
        self.budget = Stepper(
            "Price, at most", most=MAX_NUMBER, decimals=2, default=next(iter(unit.costs.values()), 0)
        )
        self.budget.setFixedWidth(130)
        self.budget.edited.connect(self._set_budget)
        price = frame(
            side_by_side(
                Label("Price, at most"),
                self.budget,
                Label(currency.short if currency else "", tone="muted"),
                None,
            )
        )
        price.setHidden(currency is None)
        self.before, self.after = Headline("muted"), Headline("accent")
        self.changes, self.notice = RowList("What would change"), Banner()
        self.apply = button("Use this loadout", self._apply, kind="primary")
        self.apply.setDefault(False)
        self.work = Background(self, "loadout")
        self.bar = WorkBar(self.work)
        title = Label(f"{unit.name} against {advice.target_name}", "title", wrap=True)
        head = top_to_bottom(title, Label(advice.conditions, "small", "muted", wrap=True), spacing=2)
        changes = frame(top_to_bottom(self.changes, margins=(1, TIGHT, 1, TIGHT)), "panel")
        buttons = side_by_side(None, button("Cancel", self.reject), self.apply)
        parts = head, price, side_by_side(self.before, self.after), self.bar, self.notice, changes, buttons
        layout = top_to_bottom(*parts, margins=PAD + 4)
        layout.setStretchFactor(changes, 1)
        self.setLayout(layout)
        self.resize(460, 440)
        self._search()

    def _set_budget(self, budget: Number) -> None:
        self._budget = budget
        self._search()

    def _search(self) -> None:
        advice, budget = self.advice, self._budget
        self.loadout = None
        self.apply.setEnabled(False)
        self.notice.say("")
        self.before.say("…", "damage now")
        self.after.say("…", "damage at best")
        self.changes.show_rows([Row("waiting", "Trying its options…", tone="muted")])

        def work(job: Job) -> tuple[Loadout, str]:
            found = best_loadout(
                advice.matchmaker,
                advice.army,
                advice.unit,
                advice.target,
                advice.settings,
                budget=budget,
                progress=job.report,
                conditions=advice.own_conditions,
            )
            outfitted = evaluate(advice.matchmaker.game, found.army).unit(advice.unit)
            return found, wording.unit_price(outfitted) if outfitted else ""

        self.work.start(work, lambda found: self._take(*found), self._refuse, self.bar.show_share)

    def _take(self, loadout: Loadout, price: str) -> None:
        self.loadout = loadout
        about = "" if loadout.exact else "≈"
        if loadout.overspends:
            self.notice.say("At this price, the army is over its limit.", "warning")
        elif not loadout.exact:
            self.notice.say("Some loadouts were too large to work out, and were estimated from thrown dice.")
        self.before.say(
            about + figure(loadout.before), f"damage now, at a price of {wording.unit_price(self.unit)}"
        )
        self.after.say(about + figure(loadout.after), f"damage at best, at a price of {price}")
        rows = []
        for change in loadout.changes:
            glyph, tone = _MARKS.get(change.split()[0], ("", "muted"))
            rows.append(Row(change, change, glyph=glyph, glyph_tone=tone, wrap=True))
        same = "No legal change that was tried does more damage within this price."
        self.changes.show_rows(rows or [Row("same", same, tone="muted", wrap=True)])
        self.apply.setEnabled(bool(loadout.changes))

    def _refuse(self, error: InputError) -> None:
        self.notice.say(error.cause, "warning")
        self.changes.show_rows([])

    def _apply(self) -> None:
        if self.document.army != self.advice.army:  # such as by another program, which wrote to its file
            self.notice.say("The list has changed since. Close this, and ask again.", "warning")
        elif self.loadout:
            self.document.edit(f"Best loadout for {self.unit.name}", self.loadout.army)
            self.accept()
