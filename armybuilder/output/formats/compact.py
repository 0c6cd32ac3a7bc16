"""A line for each unit."""

from ..digest import Digest
from ..summary import nested
from . import one_line


def write(digest: Digest) -> str:
    lines = [f"{digest.roster.name} — {digest.game.name}", " · ".join(map(": ".join, digest.facts))]
    for force, parts in digest.divisions:
        lines += ["", force.title] if force else [""]
        for part in parts:
            for unit in part.units:
                slot = f"{part.name}: " if unit.unit.slot else ""
                lines.append(slot + " — ".join(filter(None, (unit.title, unit.price, nested(unit.options)))))
    return "".join(f"{one_line(line)}\n" for line in lines)
