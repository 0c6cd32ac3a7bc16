"""What the table of cases asks of the engine. It alone knows names that are not public."""

from armybuilder import Library, evaluate
from armybuilder.advice.fixes import fixes_for
from armybuilder.rules import edits

from .marches import roster_xml, write_marches


class Played:
    """An army of the Marches under some rules, read from XML as a player's would be."""

    def __init__(self, folder, rules, army, limit=None):
        write_marches(folder / "data", rules)
        (folder / "case.ros").write_bytes(roster_xml(army, limit))
        opened = Library([folder / "data"]).open(folder / "case.ros")
        self._game = opened.game
        self._become(opened.army)

    def _become(self, army):
        self._army = army
        self._roster = evaluate(self._game, army)
        self.costs = self._roster.costs
        self.legal = self._roster.legal
        self.units = self._roster.units
        self.problems = self._roster.problems

    @property
    def broken(self):
        """The rule of each problem. A constraint's is “its owner's id/its own id”."""
        return sorted(problem.rule.rpartition("::")[2] for problem in self.problems)

    @property
    def messages(self):
        return [problem.message for problem in self.problems]

    @property
    def fixes(self):
        """Those of the first problem."""
        return [move.label for move in fixes_for(self._roster, self.problems[0])]

    @property
    def blamed(self):
        """The places in the list, from 0, of the units that problems point to."""
        ids = {id for problem in self.problems for id in problem.units}
        return [place for place, unit in enumerate(self.units) if unit.id in ids]

    @property
    def offered_units(self):
        return [offer.name for offer in self._roster.catalog()]

    @property
    def default_limit(self):
        return self._game.currencies["pts"].limit

    def offered_forces(self, within=0):
        return [offer.name for offer in self._roster.force_offers(within)]

    @property
    def army_rules(self):
        return [part.name for part in self._roster.army_rules]

    # Of the first unit

    @property
    def may_join(self):
        """The places in the list of the units that it may be attached to."""
        return [self.units.index(unit) for unit in self._roster.may_join(self.units[0])]

    @property
    def offered_options(self):
        """The price in pts of each, by name."""
        return {item.entry.name: item.costs.get("pts", 0) for item in _options(self.units[0].menu())}

    @property
    def chosen(self):
        return {choice.name: choice.count for choice in self.units[0].choices}

    @property
    def slot(self):
        slot = self.units[0].slot
        return slot.name if slot else None

    @property
    def keywords(self):
        return list(self.units[0].keywords)

    @property
    def profiles(self):
        return {profile.name: dict(profile.values) for profile in self.units[0].profiles}

    @property
    def rules(self):
        return {ability.name: ability.entry.text for ability in self.units[0].abilities}

    @property
    def citations(self):
        return [ability.entry.reminder for ability in self.units[0].abilities]

    # Edits, which take defaults where a saved roster does not

    def add_force(self, id):
        self._become(edits.add_force(self._game, self._army, "north", id))
        return self

    def add_unit(self, id):
        self._become(edits.add(self._army, edits.new_unit(self._game, self._army, id)))
        return self

    def attach(self, leader, unit):
        """By their places in the list."""
        self._become(edits.attach(self._army, self.units[leader].id, self.units[unit].id))
        return self

    def choose(self, option, count):
        """For the first unit."""
        self._become(edits.choose(self._game, self._army, self.units[0].id, option, count))
        return self

    @property
    def stacks(self):
        """The size of each separate selection under the first unit."""
        return [child.count for child in self._army.units[0].children]


def _options(items):
    for item in items:
        if item.control != "group":
            yield item
        yield from _options(item.items)
