faction: synthel

units:
  prelate-sen-7:
    slot: heroes
    cost: 56
    stats: {defense: 8, wounds: 3, move: 6}
    has: [ranged, override, phase-step]
    options: [gear]

  cleric:
    slot: heroes
    cost: 56
    tags: hero
    flavor: It hears confessions, and issues patches.
    stats: {might: 0, wit: 2, will: 2, sync: 2, defense: 8, wounds: 2, move: 6}
    has: [ranged, healing-swarm]
    options: [gear]

  maintenance-unit:
    slot: warriors
    cost: 14
    flavor: It has begun to wonder what the pipes are for.
    stats: {might: 1, wit: 0, will: 0, sync: 1, defense: 7, wounds: 1, move: 5}
    options: [gear]

  acolyte:
    slot: warriors
    cost: 35
    flavor: Newly compiled, and very sure.
    stats: {might: 0, wit: 3, will: 1, sync: 1, defense: 7, wounds: 1, move: 6}
    has: [ranged, target-lock]
    options: [gear]

  logic-templar:
    slot: elites
    cost: 38
    flavor: It is already standing where you were going to be.
    stats: {might: 3, wit: 2, will: 2, sync: 2, defense: 9, wounds: 2, move: 6}
    has: phase-step
    options: [gear]
