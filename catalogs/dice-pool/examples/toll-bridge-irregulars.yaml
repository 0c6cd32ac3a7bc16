format: 1
game: dice-pool
name: Toll Bridge Irregulars
limits: {points: 500}
notes: Every member pays full price, so one troll is a bargain.
settings: {scale: skirmish}
units:
  - unit: custom
    name: The Troll
    flavor: He takes coin, goats or whoever is last across.
    options: {initiative: 1, accuracy: 4, damage: 4, soak: 12, morale: 4, veterancy: 1}
  - unit: levy
    name: Toll Collectors
    flavor: Exact change only.
  - unit: rangers
    name: Reed Lurkers
  - unit: shield-wall
    name: The Barrier
    options: {members: 2}
