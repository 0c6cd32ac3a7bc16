faction: french

units:
  sir-kaelen:
    slot: heroes
    cost: 55
    stats: {defense: 9, wounds: 4, move: 6}
    has: [riposte, hold-fast]
    options: [gear]

  banneret:
    slot: heroes
    cost: 48
    tags: hero
    flavor: He owns a flag, a horse and a great many opinions.
    stats: {might: 3, wit: 1, will: 3, sync: 0, defense: 9, wounds: 3, move: 6}
    has: hold-fast
    options: [gear]

  french-pikeman:
    slot: warriors
    cost: 17
    flavor: Happiest with a friend on either side.
    stats: {might: 2, wit: 0, will: 1, sync: 0, defense: 7, wounds: 1, move: 6}
    has: reach
    options: [gear]

  arbalester:
    slot: warriors
    cost: 30
    flavor: One bolt a minute, and each one meant.
    stats: {might: 0, wit: 2, will: 1, sync: 0, defense: 7, wounds: 1, move: 6}
    has: ranged
    options: [gear]

  chevalier:
    slot: elites
    cost: 38
    flavor: She salutes the machine first. It is a matter of standards.
    stats: {might: 3, wit: 1, will: 2, sync: 0, defense: 9, wounds: 2, move: 9}
    has: riposte
    options: [gear]
