"""Exporting cards, beside reportlab drawing as many pages of bare text: python -m tests.benchmarks.cards"""

import io
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from reportlab.pdfgen.canvas import Canvas

from armybuilder.library import Library
from armybuilder.output import cards_pdf
from armybuilder.rules import edits, evaluate
from tests.benchmarks.timing import median_ms


def bare(cards):
    canvas = Canvas(io.BytesIO(), (360, 216))
    for _ in range(2 * cards):
        for line in range(20):
            canvas.drawString(15, 10 * line, "A line of text, as long as a reminder on a card might be.")
        canvas.showPage()
    canvas.save()


def export(opened, cards):
    """No two are alike, so that nothing is laid out once and reused."""
    chosen = islice(cycle(opened.army.units), cards)
    units = [
        replace(edits.copy(u), count=1, name=f"Unit {n}", flavor=f"Tale {n}.") for n, u in enumerate(chosen)
    ]
    cards_pdf(evaluate(opened.game, replace(opened.army, units=tuple(units))))


if __name__ == "__main__":
    library = Library()
    opened = library.open(library.examples("fury-storm")[2])
    export(opened, 1)
    print("| cards | ours | bare reportlab |\n|---|---|---|")
    for cards in (100, 1000):
        ours, theirs = (median_ms(partial(work, cards), 3) for work in (partial(export, opened), bare))
        print(f"| {cards:,} | {ours / 1000:.2f} s | {theirs / 1000:.2f} s |")
