"""Typed battles in the views of a map, and a hand to work them."""

import json

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from armybuilder.battle_files import BattleFile
from armybuilder.play import REFEREE


def typed_battle(library, game, map, first, second, **more):
    """Each unit is its kind, name, place, and then any options."""
    armies = [
        {
            "units": [
                {"unit": kind, "name": name, "at": at, "options": options}
                for kind, name, at, *options in units
            ]
        }
        for units in (first, second)
    ]
    return BattleFile.open_text(
        library, json.dumps({"game": game, "map": map, "armies": armies, **more})
    ).battle


class Hand:
    """It names a unit or a place on a canvas, and the mouse goes there."""

    def __init__(self, qtbot, view, size=(900, 600)):
        self.view, self.canvas = view, view.canvas
        qtbot.addWidget(view)
        view.resize(*size)
        with qtbot.waitExposed(view):
            view.show()

    @classmethod
    def playing(cls, qtbot, view, battle, reader=REFEREE):
        view.played.connect(lambda battle, _: view.show_battle(battle, view.reader))
        view.show_battle(battle, reader)
        return cls(qtbot, view)

    def position(self, name):
        canvas = self.canvas
        if name in canvas.stands:
            return canvas.on_screen(canvas.stands[name].centre).toPoint()
        return canvas.on_screen(canvas.chart.centre(name) - (65j if canvas.chart.holds_many else 0)).toPoint()

    def click(self, *names):
        for name in names:
            QTest.mouseClick(self.canvas.viewport(), Qt.MouseButton.LeftButton, pos=self.position(name))

    def point(self, name):
        self.canvas.point_at(self.canvas.spot_at(QPointF(self.position(name))))

    def drag(self, start, end):
        viewport = self.canvas.viewport()
        QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=self.position(start))
        QTest.mouseMove(viewport, self.position(end))
        QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=self.position(end))

    def keys(self, *names):
        for name in names:
            QTest.keyClick(self.canvas, getattr(Qt.Key, f"Key_{name}"))

    def choose(self, deed):
        deeds = self.view.bar.deeds
        deeds.buttons[[each.id for each in deeds.deeds].index(deed)].click()

    def type_dice(self, text):
        self.view.bar.dice.clear()
        QTest.keyClicks(self.view.bar.dice, text)

    @property
    def message(self):
        return self.view.bar.message.text()

    @property
    def forecast(self):
        return self.view.card.forecast

    @property
    def last_order(self):
        return self.view.battle.orders()[-1]
