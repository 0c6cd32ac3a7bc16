faction: skald-born

units:
  nano-witch-anya:
    slot: heroes
    cost: 68
    stats: {defense: 8, wounds: 3, move: 6}
    has: [ranged, healing-swarm]
    options: [gear]

  jarl:
    slot: heroes
    cost: 48
    tags: hero
    flavor: First off the ship, by law and by preference.
    stats: {might: 4, wit: 1, will: 2, sync: 0, defense: 8, wounds: 3, move: 6}
    has: [northern-fury, frenzy]
    options: [gear]

  reaver:
    slot: warriors
    cost: 18
    flavor: He travels light, and goes home heavy.
    stats: {might: 3, wit: 0, will: 1, sync: 0, defense: 6, wounds: 1, move: 7}
    has: northern-fury
    options: [gear]

  rime-hunter:
    slot: warriors
    cost: 34
    flavor: She can lie in the snow until it forgets her.
    stats: {might: 1, wit: 3, will: 1, sync: 0, defense: 6, wounds: 1, move: 7}
    has: ranged
    options: [gear]

  berserker:
    slot: elites
    cost: 35
    flavor: Point him, and then stand somewhere else.
    stats: {might: 5, wit: 0, will: 1, sync: 1, defense: 6, wounds: 2, move: 7}
    has: [northern-fury, frenzy]
    options: [gear]
