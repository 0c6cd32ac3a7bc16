faction: synthel

units:
  prelate-sen-7:
    slot: commander
    cost: 97
    stats: {size: 7, quality: 3, move: 6}
    has: [energy, volley]

  acolyte-array:
    slot: core
    flavor: They pray in parallel.
    stats: {quality: 4, move: 5, will: 1}
    has: energy
    options:
      - size: {min: 8, max: 24, default: 10, cost: 11}
      - command

  maintenance-units:
    slot: core
    flavor: Today the fault to be corrected is you.
    stats: {quality: 5, move: 5, will: 0}
    options:
      - size: {min: 10, max: 36, default: 14, cost: 9}
      - command

  lumen-choir:
    slot: core
    flavor: A hymn at a single wavelength.
    stats: {quality: 4, move: 5, will: 1}
    has: [energy, volley]
    options:
      - size: {min: 5, max: 16, default: 8, cost: 12}
      - command

  logic-templars:
    slot: elite
    flavor: Their arguments have an edge one atom wide.
    stats: {quality: 3, move: 6, will: 2}
    has: energy
    options:
      - size: {min: 5, max: 16, default: 9, cost: 14}
      - command

  axiom-engines:
    slot: elite
    tags: construct
    flavor: They are assumed, and everything else follows.
    stats: {quality: 2, move: 5, will: 2}
    has: [energy, volley]
    options:
      - size: {min: 3, max: 10, default: 6, cost: 15}
      - command
