faction: dominion

units:
  the-arbiter:
    slot: commander
    cost: 125
    stats: {size: 8, quality: 2, move: 6}
    has: energy

  drone-swarm:
    slot: core
    flavor: Losses are a rounding error.
    stats: {quality: 5, move: 7, will: 0}
    options:
      - size: {min: 10, max: 40, default: 16, cost: 9}
      - command

  enforcer-cohort:
    slot: core
    flavor: They ask you to comply, but do not wait.
    stats: {quality: 4, move: 5, will: 0}
    options:
      - size: {min: 8, max: 30, default: 12, cost: 11}
      - command

  purge-line:
    slot: core
    flavor: It leaves the ground very clean.
    stats: {quality: 4, move: 5, will: 0}
    has: [energy, volley]
    options:
      - size: {min: 6, max: 20, default: 10, cost: 12}
      - command

  construct-knights:
    slot: elite
    tags: construct
    flavor: The network studied chivalry, and kept the useful parts.
    stats: {quality: 2, move: 6, will: 1}
    options:
      - size: {min: 4, max: 14, default: 8, cost: 15}
      - command

  hunter-frames:
    slot: elite
    tags: construct
    flavor: Four legs, one instruction.
    stats: {quality: 3, move: 10, will: 0}
    options:
      - size: {min: 5, max: 15, default: 8, cost: 14}
      - command
