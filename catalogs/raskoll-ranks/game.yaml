# RASKOLL EUROPA, the mass battle game. Factions and attributes are in ../raskoll.
format: 1
extends: raskoll
name: "RASKOLL EUROPA: Rank-and-File"
about: Regiments clash in formation with fistfuls of d6, until one side's nerve gives way.

currencies:
  points: {name: Points, short: pts, limit: 1000, origin: house}

stats:
  size: {name: Size, default: 1, min: 1, max: 1000, text: "Its ranks still standing: one d6 each, and one lost for each Wound."}
  quality: {name: Quality, short: Q, default: 4, min: 1, max: 6, suffix: +, text: The d6 roll that deals a Wound. Lower is better.}
  move: {name: Move, default: 5, min: 0, max: 100, suffix: '"', origin: house, text: How far it marches. A charge is twice as far.}
  will: {text: Its commander's bonus to Morale Tests and to Rally.}

slots:
  commander: {max: 1, origin: house, text: A hero with a bodyguard.}
  core: {min: 2, max: 10, origin: house, text: The regiments of the line.}
  elite: {max: 3, origin: house, text: The few that decide the day.}

factions:
  skald-born: {has: northern-fury}
  terra-forged: {has: core-density}
  dominion: {has: code-lock}
  synthel: {has: code-lock}

abilities:
  core-density: {origin: author, reminder: "Suffers 1 Wound fewer each round, except from Energy attacks."}
  energy: {origin: ruling, reminder: "Its attacks are not kinetic, so Core Density does not reduce them."}
  code-lock: {origin: author, reminder: Tests Morale only if it is flanked or its controlling hero is destroyed.}
  northern-fury: {origin: author, reminder: 'Charges farther (house: by 3").'}
  brace: Rolls 2 more dice in a round in which it is charged from the front.
  burrow: 'It may start off the field, and come up in any later round over 9" from every enemy.'
  volley: 'If it is not engaged, it may roll half its dice at a unit within 18", which does not strike back.'
  rallying-cry: Units within 6" may use this unit's Will to Rally.
  healing-swarm: 'Once a battle, a unit within 6" regains d3 Size that it has lost.'

options:
  # Each regiment gives its own `min`, `max` and `cost`.
  size: {set: {size: count}}
  command:
    choose: any
    options:
      captain: {cost: 1, add: {will: 1}, reminder: +1 Will.}
      standard: {cost: 1, add: {will: 1}, reminder: +1 Will.}
      musician: {cost: 4, add: {move: 1}, reminder: +1" Move.}
      charged-blades: {cost: 6, has: energy, reminder: Its attacks are Energy.}
