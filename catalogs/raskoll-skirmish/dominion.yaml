faction: dominion

units:
  the-arbiter:
    slot: heroes
    cost: 53
    stats: {defense: 9, wounds: 4, move: 6}
    has: [override, target-lock]
    options: [gear]

  overseer-node:
    slot: heroes
    cost: 49
    tags: hero
    flavor: A place where the one mind is paying attention.
    stats: {might: 1, wit: 2, will: 1, sync: 3, defense: 8, wounds: 3, move: 6}
    has: [ranged, override]
    options: [gear]

  drone:
    slot: warriors
    cost: 13
    flavor: There is another just behind it.
    stats: {might: 1, wit: 0, will: 0, sync: 0, defense: 6, wounds: 1, move: 8}
    options: [gear]

  enforcer:
    slot: warriors
    cost: 31
    flavor: Its warning shot is the second one.
    stats: {might: 1, wit: 2, will: 0, sync: 1, defense: 8, wounds: 1, move: 5}
    has: [ranged, target-lock]
    options: [gear]

  construct-knight:
    slot: elites
    cost: 53
    tags: construct
    flavor: It bows before the duel, for exactly one second.
    stats: {might: 4, wit: 0, will: 1, sync: 1, defense: 10, wounds: 3, move: 5}
    has: riposte
    options: [gear]
