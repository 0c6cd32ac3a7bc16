"""The data face: as large as will fit, never below the smallest size, and then on further cards."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from armybuilder.output.drawing.flow import Band, Block, paginate, stack, unbroken
from armybuilder.output.drawing.lines import CENTRE, SMALLEST
from armybuilder.output.drawing.marks import WHITE, Mark, MarkGroup, Shape
from armybuilder.output.drawing.palette import Palette
from armybuilder.output.drawing.paths import box, line
from armybuilder.output.reference import written_topics
from armybuilder.output.typesetter import Typesetter
from armybuilder.output.unit_summary import ABILITIES, ORIGINS, chosen_settings
from armybuilder.rules import Game, Roster, Topic

from .content import Body, blank_stats
from .frame import BODY_HEIGHT, BODY_LEFT, BODY_TOP, BODY_WIDTH, WIDTH, Heading, border, set_heading
from .tallies import tally_blocks

SIZES = (SMALLEST, 7.3, 7.6, 8, 8.5, 9, 9.5, 10)
_LARGEST_RUNNING_ON = 8  # any larger, and the tracks might leave the first card

Face = Sequence[Mark]
Pages = Callable[[tuple[str, ...]], Sequence[Band]]  # given what the heading had to cut short


def unit_faces(heading: Heading, body: Body, copies: int, colours: Palette, emblem: str) -> list[Face]:
    """A unit's data face, and further ones if it does not fit on one."""
    return _faces(heading, colours, emblem, lambda cut: _unit_pages(body, copies, colours, cut))


def reference_faces(roster: Roster, colours: Palette, emblem: str) -> list[Face]:
    """The rules of play, under the list's settings. There are none if no topic is marked for the card."""
    game = roster.game
    topics = [topic for topic in written_topics(game, roster.settings) if topic.on_card]
    if not topics:
        return []
    settings = [(f"{name} of this list", value) for name, value in chosen_settings(roster)]
    credit = f"Rules by {game.author}, in our words" if game.author else "The rules in our words"

    def pages(cut: tuple[str, ...]) -> list[Band]:
        def at_size(setter: Typesetter) -> list[Band]:
            blocks = _repeated(setter, cut)
            if settings:
                blocks.append(Block(setter.run_in(settings), setter.gap))
            for topic in topics:
                blocks += _kept_together(list(_topic(setter, topic)))
            return paginate(blocks, BODY_HEIGHT)

        return _largest(at_size, colours)

    return _faces(Heading(game.name, f"Quick reference · {credit}"), colours, emblem, pages, "Side")


def blank_face(game: Game, colours: Palette, emblem: str) -> Face:
    """A data face to fill in by hand."""
    setter = Typesetter(BODY_WIDTH, 9, colours)
    ruled = Band(15, [Shape(0, 14, line(BODY_WIDTH), stroke=colours.rule)])
    page = paginate([*setter.stat_line(blank_stats(game)), *[Block([ruled])] * 12], BODY_HEIGHT)[0]
    name = Shape(46, 15, box(WIDTH - 46 - BODY_LEFT, 22, 3), fill=WHITE, stroke=colours.trim, weight=0.8)
    return [border(colours, emblem), name, MarkGroup(BODY_LEFT, BODY_TOP, page.marks)]


def _faces(
    heading: Heading, colours: Palette, emblem: str, pages_for: Pages, part: str = "Card"
) -> list[Face]:
    top = set_heading(heading, colours)
    pages = pages_for(top.overflow)
    tops = [top]
    if len(pages) > 1:
        pages = pages_for(set_heading(heading, colours, f"{part} 1 of 2").overflow)
        tops = [set_heading(heading, colours, f"{part} {at + 1} of {len(pages)}") for at in range(len(pages))]
    return [
        [border(colours, emblem), *top.marks, MarkGroup(BODY_LEFT, BODY_TOP, page.marks)]
        for top, page in zip(tops, pages, strict=True)
    ]


def _largest(pages_at: Callable[[Typesetter], list[Band]], colours: Palette) -> list[Band]:
    """The pages in the largest type that needs no more of them than the smallest does."""
    best = pages_at(Typesetter(BODY_WIDTH, SIZES[0], colours))
    fits, spills = 0, len(SIZES) if len(best) == 1 else SIZES.index(_LARGEST_RUNNING_ON) + 1
    while spills - fits > 1:
        size = (fits + spills) // 2
        pages = pages_at(Typesetter(BODY_WIDTH, SIZES[size], colours))
        if len(pages) <= len(best):
            best, fits = pages, size
        else:
            spills = size
    return best


@lru_cache(maxsize=64)
def _unit_pages(body: Body, copies: int, colours: Palette, cut: tuple[str, ...]) -> list[Band]:
    def at_size(setter: Typesetter, scale: float = 1.75) -> list[Band]:
        numbers = [*_repeated(setter, cut), *setter.stat_line(body.stats, scale)]
        numbers += [block for table in body.tables for block in setter.table(table)]
        words = list(_words(setter, body))
        aids = [block for strip in body.strips for block in setter.table(strip)]
        aids += tally_blocks(setter, body.tallies, copies)
        flavor = setter.paragraph([(body.flavor, setter.italic)], align=CENTRE)
        ending = [Block(flavor, setter.gap)] if flavor else []
        top, foot = stack(unbroken([*numbers, *words])), stack(unbroken([*aids, *ending]))
        spare = BODY_HEIGHT - top.height - foot.height
        if setter.size == SIZES[-1] and scale < 2.5 and spare > 30:
            return at_size(setter, 2.5)
        if spare >= (setter.gap if foot.height else 0):
            return [stack([top, Band(spare), foot])]
        # What is touched in play stays on the first card, and the reading matter runs on.
        return paginate([*numbers, *aids, *words, *ending], BODY_HEIGHT)

    return _largest(at_size, colours)


def _repeated(setter: Typesetter, cut: Sequence[str]) -> list[Block]:
    return [Block(setter.paragraph([(text, setter.bold)]), setter.gap) for text in cut]


def _words(setter: Typesetter, body: Body) -> Iterator[Block]:
    """Plain abilities need no heading. Orders, spells and the like follow under theirs."""
    headings = Counter(rule.heading for rule in body.rules if rule.reminder)
    groups: dict[str, list[list[Band]]] = {"": []}
    bare: dict[str, list[str]] = {}
    for rule in body.rules:
        heading, name = "" if rule.heading == ABILITIES else rule.heading, rule.label
        if heading and headings[heading] == 1:  # not worth a line of its own
            heading, name = "", f"{name} ({heading})"
        if rule.reminder:
            groups.setdefault(heading, []).append(setter.entry(name, rule.reminder))
        else:
            bare.setdefault(rule.heading or ABILITIES, []).append(rule.label)
    named = [(heading, ", ".join(names)) for heading, names in bare.items()]
    groups[""][:0] = [setter.run_in(each) for each in (body.options, named) if each]
    for heading, entries in groups.items():
        yield from setter.headed(heading, entries)
    if body.notes:
        yield Block(setter.entry("Notes", body.notes, ":"), setter.gap)


def _kept_together(blocks: list[Block]) -> list[Block]:
    """The blocks as one, if a side can hold them: no rule should break off in the middle."""
    bands = unbroken(blocks)
    if blocks and stack(bands).height <= BODY_HEIGHT:
        return [Block(bands, blocks[0].gap)]
    return blocks


def _topic(setter: Typesetter, topic: Topic) -> Iterator[Block]:
    name = f"{topic.name} ({ORIGINS[topic.origin]})".removesuffix(" ()")
    entries = [setter.paragraph([(topic.text, setter.plain)])] if topic.text else []
    for number, step in enumerate(topic.steps, 1):
        entries.append(
            setter.paragraph([(f"{number}.", setter.lead), (f" {step}", setter.plain)], setter.size)
        )
    ours = {"ruling": topic.rulings, "house": topic.house}
    notes = [
        setter.entry(ORIGINS[origin].capitalize(), " ".join(texts), ":")
        for origin, texts in ours.items()
        if texts
    ]
    if len(topic.table) > 1:
        yield from setter.headed(name, entries)
        (first, *columns), *rows = topic.table
        cells = [(*row, *[""] * len(columns))[: len(columns) + 1] for row in rows if row]
        yield from setter.grid([first if entries else name, *columns], cells)
        yield from (Block(note, setter.gap / 2) for note in notes)
    else:
        yield from setter.headed(name, [*entries, *notes])
