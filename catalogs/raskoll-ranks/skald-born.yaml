faction: skald-born

units:
  nano-witch-anya:
    slot: commander
    cost: 100
    stats: {size: 7, quality: 3, move: 6}
    has: [energy, healing-swarm]

  reaver-host:
    slot: core
    flavor: They row all night so as to be rude by breakfast.
    stats: {quality: 4, move: 6, will: 1}
    options:
      - size: {min: 8, max: 30, default: 12, cost: 11}
      - command

  thrall-band:
    slot: core
    flavor: Whoever brings back a machine's head goes free.
    stats: {quality: 5, move: 6, will: 0}
    options:
      - size: {min: 10, max: 40, default: 16, cost: 9}
      - command

  rime-hunters:
    slot: core
    flavor: They track drones by the snow that melts under them.
    stats: {quality: 4, move: 7, will: 0}
    has: volley
    options:
      - size: {min: 6, max: 16, default: 8, cost: 11}
      - command

  huscarls:
    slot: elite
    flavor: Each has already paid for the song about his death.
    stats: {quality: 3, move: 5, will: 2}
    options:
      - size: {min: 6, max: 20, default: 10, cost: 13}
      - command

  berserkers:
    slot: elite
    flavor: The nanites keep the wounds shut until afterwards.
    stats: {quality: 2, move: 7, will: 0}
    options:
      - size: {min: 5, max: 15, default: 8, cost: 14}
      - command
