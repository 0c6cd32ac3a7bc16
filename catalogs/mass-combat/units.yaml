units:
  infantry:
    cost: 200
    stats: {move: 2, range: 1, attack: 6, defense: 9, numbers: 200}
    options: [hq, leader, torrent, training, specials, spells]

  scout:
    cost: 90
    stats: {move: 2, range: 1, attack: 5, defense: 7, numbers: 200}
    has: [backstab, feather-step, stealth]
    options: [hq, leader, torrent, training, specials, spells]

  archer:
    cost: 55
    stats: {move: 2, range: 3, attack: 5, defense: 7, numbers: 150}
    has: {barrage: 1}
    options: [hq, leader, torrent, training, specials, spells]

  mage:
    cost: 55
    stats: {move: 1, range: 4, attack: 8, defense: 4, numbers: 100}
    has: [no-melee-counter]
    options: [hq, leader, torrent, training, specials, spells]

  astral-construct:
    cost: 290
    stats: {move: 2, range: 1, attack: 7, defense: 10, numbers: 100}
    options:
      - form:
          choose: 1
          default: buff
          each: {cost: 0, price-note: "The author's forms are a free choice, so all have one price."}
          options: [buff, deflection, fleet, muscle, recovery, stealth, swim, wings]
      - hq
      - torrent
      - training

options:
  buff: {add: {numbers: 50}, reminder: +50 Numbers.}
  deflection: {add: {defense: 2}, reminder: +2 Defense.}
  muscle: {add: {attack: 2}, reminder: +2 Attack.}

  training:
    choose: any
    origin: ruling
    ruling: Stats can be bought in steps, so that the author's typical sizes can be fielded.
    each: {origin: ruling}
    options:
      more-numbers: {name: +25 Numbers, cost: 15 if archer or mage or scout else 35, max: 8, add: {numbers: 25}}
      more-attack: {name: +1 Attack, cost: 25 if archer or mage or scout else 70, max: 4, add: {attack: 1}}
      more-defense: {name: +1 Defense, cost: 35 if archer or mage or scout else 110, max: 3, add: {defense: 1}}

  specials:
    choose: any
    origin: ruling
    ruling: Any unit but a construct may buy specials, which is how a referee builds an enemy.
    options:
      [analyze, backstab, cavalry, critical, evade, expedience, feather-step, first-strike, fleet, galvanize,
       heavy-armor, inspiration, phalanx, recovery, stealth, swim, wings]

  spells:
    name: Limited uses
    choose: any
    options: [barrage, blizzard, construct, crystal-shower, fire-blast, heal, lightning-strike, teleport]
