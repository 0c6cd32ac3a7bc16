"""The data face: as large as will fit, never below the smallest size, and then on further faces."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from armybuilder.output.drawing.flow import Band, Block, in_pairs, line_by_line, paginate, stack, unbroken
from armybuilder.output.drawing.lines import CENTRE, SMALLEST
from armybuilder.output.drawing.marks import WHITE, Mark, MarkGroup, Shape
from armybuilder.output.drawing.palette import Palette
from armybuilder.output.drawing.paths import box, line
from armybuilder.output.reference import written_topics
from armybuilder.output.rich_text import packed
from armybuilder.output.typesetter import Typesetter
from armybuilder.output.unit_summary import ABILITIES, ORIGINS, Rule, chosen_settings
from armybuilder.rules import Game, Roster, Topic

from .content import Body, blank_stats
from .frame import BODY_LEFT, BODY_TOP, Frame, Heading, border, set_heading
from .tallies import tally_blocks

SIZES = (SMALLEST, 7.3, 7.6, 8, 8.5, 9, 9.5, 10)
_LARGEST_RUNNING_ON = 8  # any larger, and more of the rules would leave the front
_FULL_ENOUGH = 0.8  # the share of a face that is used before any runs on
_SMALL_STATS, _USUAL_STATS, _LARGE_STATS = 1.25, 1.75, 2.5  # times the size of the text

Face = Sequence[Mark]
Pages = Callable[[tuple[str, ...]], Sequence[Band]]  # given what the heading had to cut short


class Livery(NamedTuple):
    """What all the faces of one card share."""

    frame: Frame
    colours: Palette
    emblem: str


def unit_faces(heading: Heading, body: Body, copies: int, livery: Livery) -> list[Face]:
    """A unit's data face, and further ones if it does not fit on one."""
    return _faces(heading, livery, lambda cut: _unit_pages(body, copies, livery, cut))


def reference_faces(roster: Roster, livery: Livery) -> list[Face]:
    """The rules of play, under the list's settings. There are none if no topic is marked for the card."""
    game, room = roster.game, livery.frame.body_height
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
                blocks += _kept_together(list(_topic(setter, topic)), room)
            return paginate(blocks, room)

        return _largest(at_size, livery)

    return _faces(Heading(game.name, f"Quick reference · {credit}"), livery, pages)


def rule_faces(heading: Heading, chapters: Mapping[str, Sequence[Rule]], livery: Livery) -> list[Face]:
    """Rules in full, under their headings."""

    def pages(cut: tuple[str, ...]) -> list[Band]:
        def at_size(setter: Typesetter) -> list[Band]:
            blocks = _repeated(setter, cut)
            for title, rules in chapters.items():
                blocks += setter.headed(title, [setter.entry(rule.name, rule.text, ":") for rule in rules])
            return _on_fewest_cards(blocks, livery.frame.body_height)

        return _largest(at_size, livery)

    return _faces(heading, livery, pages)


def blank_face(game: Game, livery: Livery) -> Face:
    """A data face to fill in by hand."""
    frame, colours, _ = livery
    setter = Typesetter(frame.body_width, 9, colours)
    ruled = Band(15, [Shape(0, 14, line(frame.body_width), stroke=colours.rule)])
    page = paginate([*setter.stat_line(blank_stats(game)), *[Block([ruled])] * 16], frame.body_height)[0]
    name = Shape(
        46, 15, box(frame.width - 46 - BODY_LEFT, 22, 3), fill=WHITE, stroke=colours.trim, weight=0.8
    )
    return [border(*livery), name, MarkGroup(BODY_LEFT, BODY_TOP, page.marks)]


def _faces(heading: Heading, livery: Livery, pages_for: Pages) -> list[Face]:
    headed = partial(set_heading, livery.frame, heading, livery.colours)
    tops = [headed()]
    pages = pages_for(tops[0].overflow)
    if len(pages) > 1:
        pages = pages_for(headed("Side 1 of 2").overflow)
        tops = [headed(f"Side {at + 1} of {len(pages)}") for at in range(len(pages))]
    return [
        [border(*livery), *top.marks, MarkGroup(BODY_LEFT, BODY_TOP, page.marks)]
        for top, page in zip(tops, pages, strict=True)
    ]


def _largest(pages_at: Callable[[Typesetter], list[Band]], livery: Livery, dense: bool = False) -> list[Band]:
    """The pages in the largest type that needs no more of them than the smallest does.

    `pages_at` refuses a larger size by giving no pages.
    """
    room, colours = livery.frame.body_width, livery.colours
    best = pages_at(Typesetter(room, SIZES[0], colours, dense))
    if dense:
        return best
    fits, spills = 0, len(SIZES) if len(best) == 1 else SIZES.index(_LARGEST_RUNNING_ON) + 1
    while spills - fits > 1:
        size = (fits + spills) // 2
        pages = pages_at(Typesetter(room, SIZES[size], colours))
        if 0 < len(pages) <= len(best):
            best, fits = pages, size
        else:
            spills = size
    return best


class _Sections(NamedTuple):
    """A unit's card, set in one size of type."""

    stats: list[Block]
    tables: list[Block]
    aids: list[Block]
    brief: list[Block]
    words: list[Block]
    ending: list[Block]


@lru_cache(maxsize=64)
def _unit_pages(
    body: Body, copies: int, livery: Livery, cut: tuple[str, ...], dense: bool = False
) -> list[Band]:
    room = livery.frame.body_height

    def sections(setter: Typesetter, scale: float) -> _Sections:
        flavor = setter.paragraph([(body.flavor, setter.italic)], align=CENTRE)
        urgent = setter.headed("", [setter.entry(rule.name, rule.text) for rule in body.urgent])
        strips = [block for strip in body.strips for block in setter.table(strip)]
        return _Sections(
            stats=[*_repeated(setter, cut), *setter.stat_line(body.stats, scale)],
            tables=[block for table in body.tables for block in setter.table(table)],
            aids=[*strips, *tally_blocks(setter, body.tallies, copies)],
            brief=[*urgent, *_run_in(setter, (*body.company, *body.facts))],
            words=list(_words(setter, body)),
            ending=[Block(flavor, setter.gap)] if flavor else [],
        )

    def at_size(setter: Typesetter, scale: float = _USUAL_STATS) -> list[Band]:
        stats, tables, aids, brief, words, ending = sections(setter, scale)
        top, foot = stack(unbroken([*stats, *tables, *brief, *words])), stack(unbroken([*aids, *ending]))
        spare = room - top.height - foot.height
        if setter.size == SIZES[-1] and scale < _LARGE_STATS and spare > 30:
            return at_size(setter, _LARGE_STATS)
        if spare >= (setter.gap if foot.height else 0):
            return [stack([top, Band(spare), foot])]
        # What is touched in play stays on the front, and the reading matter runs on.
        front = [*stats, *tables, *aids, *brief]
        if len(paginate(front, room)) > 1:
            if setter.size > SMALLEST:
                return []
            if scale > _SMALL_STATS:
                return at_size(setter, _SMALL_STATS)
        if len(paginate([*stats, *tables, *aids], room)) > 1 and len(paginate(stats + aids, room / 2)) == 1:
            front = [*stats, *aids, *tables, *brief]
        return _on_fewest_cards([*front, *words, *ending], room)

    pages = _largest(at_size, livery, dense)
    if len(pages) <= 2 or dense:
        return pages
    # To save a card, paragraphs are run together, and then lines are set closer.
    tight = body._replace(rules=tuple(rule._replace(reminder=packed(rule.reminder)) for rule in body.rules))
    return min(pages, _unit_pages(tight, copies, livery, cut, tight == body), key=_cards_for)


def _cards_for(pages: Sequence[Band]) -> int:
    return math.ceil(len(pages) / 2)


def _on_fewest_cards(blocks: Sequence[Block], room: float) -> list[Band]:
    """A rule stays in one piece, unless breaking it saves a card, or fills a half-empty face."""
    whole = paginate(blocks, room)
    if len(whole) == 1:
        return whole
    broken = [paginate(in_pairs(blocks), room), paginate(line_by_line(blocks), room)]
    full = all(page.height >= room * _FULL_ENOUGH for page in whole[:-1])
    return min([whole, *broken] if full else broken, key=_cards_for)


def _run_in(setter: Typesetter, entries: Sequence[tuple[str, str]]) -> list[Block]:
    return [Block(setter.run_in(entries), setter.gap)] if entries else []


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
    keywords = [("Keywords", body.keywords)] if body.keywords else []
    groups[""][:0] = [setter.run_in(each) for each in (body.options, named, keywords) if each]
    for heading, entries in groups.items():
        yield from setter.headed(heading, entries)
    if body.notes:
        yield Block(setter.entry("Notes", body.notes, ":"), setter.gap)


def _kept_together(blocks: list[Block], room: float) -> list[Block]:
    """The blocks as one, if a side can hold them: no rule should break off in the middle."""
    bands = unbroken(blocks)
    if blocks and stack(bands).height <= room:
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
