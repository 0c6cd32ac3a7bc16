faction: terra-forged

units:
  forgemother-brenna:
    slot: heroes
    cost: 62
    stats: {defense: 9, wounds: 5, move: 4}
    has: [stone-skin, hold-fast]
    options: [gear]

  deep-warden:
    slot: heroes
    cost: 54
    tags: hero
    flavor: He counts everybody down the shaft, and everybody back.
    stats: {might: 3, wit: 0, will: 3, sync: 1, defense: 9, wounds: 4, move: 4}
    has: stone-skin
    options: [gear]

  tunneller:
    slot: warriors
    cost: 26
    flavor: Her pick has opened harder things than you.
    stats: {might: 1, wit: 0, will: 2, sync: 0, defense: 8, wounds: 2, move: 4}
    options: [gear]

  slag-thrower:
    slot: warriors
    cost: 37
    flavor: Nobody shares a tent with him.
    stats: {might: 1, wit: 1, will: 1, sync: 0, defense: 8, wounds: 2, move: 4}
    has: ranged
    options: [gear]

  granite-colossus:
    slot: elites
    cost: 56
    tags: construct
    flavor: Moss grows on its north side during long campaigns.
    stats: {might: 4, wit: 0, will: 2, sync: 0, defense: 9, wounds: 4, move: 4}
    has: stone-skin
    options: [gear]
