faction: french

units:
  sir-kaelen:
    slot: commander
    cost: 125
    stats: {size: 8, quality: 2, move: 8}
    has: rallying-cry

  french-pikemen:
    slot: core
    flavor: Eighteen feet of ash wood, and no firmware to corrupt.
    stats: {quality: 4, move: 5, will: 1}
    has: brace
    options:
      - size: {min: 8, max: 30, default: 12, cost: 11}
      - command

  peasant-levy:
    slot: core
    flavor: They were told that it was a harvest.
    stats: {quality: 5, move: 5, will: 0}
    options:
      - size: {min: 10, max: 40, default: 16, cost: 9}
      - command

  arbalesters:
    slot: core
    flavor: Their bows are cut from the springs of dead lorries.
    stats: {quality: 4, move: 5, will: 0}
    has: volley
    options:
      - size: {min: 6, max: 20, default: 10, cost: 11}
      - command

  chevaliers:
    slot: elite
    flavor: Forty generations of breeding, all of it in the horses.
    stats: {quality: 3, move: 9, will: 2}
    options:
      - size: {min: 5, max: 15, default: 8, cost: 14}
      - command

  oriflamme-guard:
    slot: elite
    flavor: The banner has been burnt three times. They have not.
    stats: {quality: 2, move: 5, will: 3}
    has: brace
    options:
      - size: {min: 5, max: 15, default: 8, cost: 15}
      - command
