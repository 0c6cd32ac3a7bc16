# Designs to start from. Each is the blank unit with some options already taken, at the author's prices.

origins: {units: house}

units:
  levy:
    flavor: Handed a spear on Monday and a war on Tuesday.
    starts-with: {initiative: 1, accuracy: 2, damage: 1, soak: 3, morale: 1, members: 5}

  riflemen:
    flavor: They dig, they wait, and they do not miss twice.
    starts-with: {squad: 1, initiative: 2, accuracy: 3, damage: 2, soak: 3, morale: 2, range: 4, members: 4}

  shield-wall:
    flavor: It has one tactic, and has never needed a second.
    starts-with: {initiative: 1, accuracy: 2, damage: 2, soak: 6, morale: 3, members: 4}

  rangers:
    flavor: The first you see of them is the hole in your hat.
    starts-with: {fast: 1, scouts: 1, initiative: 3, accuracy: 4, damage: 2, soak: 2, morale: 2, range: 5, members: 3}

  lancers:
    flavor: Magnificent for about forty seconds.
    starts-with: {fast: 1, initiative: 3, accuracy: 3, damage: 3, soak: 4, morale: 2, members: 3}

  old-guard:
    flavor: They grumble because they have survived everything else.
    starts-with: {squad: 1, initiative: 2, accuracy: 3, damage: 2, soak: 5, morale: 4, veterancy: 2, range: 3, members: 2}

  field-gun:
    flavor: Slow to arrive, but it has the last word.
    starts-with: {equipment: 1, initiative: 1, accuracy: 2, damage: 6, soak: 3, morale: 2, range: 8}

  ironclad:
    flavor: A boiler with a grudge.
    starts-with: {vehicle: 1, initiative: 1, accuracy: 3, damage: 4, soak: 9, morale: 3, range: 5}

  gyrocopter:
    flavor: Held up by optimism and one bolt.
    starts-with: {flight: 1, scouts: 1, initiative: 4, accuracy: 4, damage: 2, soak: 3, morale: 2, range: 3}

  dragon:
    flavor: It has read the orders, and will consider them.
    starts-with: {flight: 1, initiative: 3, accuracy: 4, damage: 4, soak: 9, morale: 4, veterancy: 1, range: 2}
