format: 1
game: raskoll-skirmish
name: The Night Shift
faction: terra-forged
limits: {points: 300}
notes: Walk together, and let the enemy get tired.
units:
  - unit: forgemother-brenna
  - unit: granite-colossus
    name: Pebble
    flavor: Named when it was smaller.
  - unit: tunneller
    name: Gallery Four
    count: 4
  - unit: slag-thrower
    name: Cinder Joss
  - unit: slag-thrower
    name: Hot Marta
