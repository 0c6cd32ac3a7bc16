format: 1
game: raskoll-ranks
name: Correction Nine
faction: dominion
limits: {points: 1000}
notes: Guard the Arbiter and both flanks, and nothing need ever test Morale.
units:
  - unit: the-arbiter
  - unit: drone-swarm
    name: Expendable Set
    count: 2
  - unit: enforcer-cohort
    name: Compliance Block
    options: {size: 14}
  - unit: purge-line
    name: Sanitation Row
  - unit: construct-knights
    name: Order of the Closed Loop
    flavor: Their vows were compiled, and cannot be broken.
    options: {size: 10, charged-blades: 1}
  - unit: hunter-frames
    name: Pursuit Routine
