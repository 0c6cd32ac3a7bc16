# yaml-language-server: $schema=schema.json
#
# A game of ranks and nerve. Change anything, save, and an open Army Builder follows along.
format: 1
name: $name
about: Blocks of troops lose no models. They gather damage until they waver or rout.
currencies: {points: 800}

stats:
  melee: {default: 4, suffix: +, text: The roll that it needs to hit.}
  defense: {default: 4, suffix: +, text: The roll that an enemy needs to damage it.}
  attacks: {default: 10}
  waver: {default: 13, text: It wavers if 2d6 and its damage come to this.}
  rout: {default: 15, text: It routs if they come to this.}

factions:
  marches: {allies: hill-clans}
  hill-clans: {}
slots:
  regiments: {min: 2}
  champions: {max: 1 per 3 units}
limits:
  allies: {count: points, of: ally, max: 25%}

duel:
  strength: rout  # so the damage that it has gathered is "full - left"
  conditions:
    in-the-flank: {type: flag}
  attack:
    when: not wavering
    attacks: attacks * (2 if in-the-flank else 1)
    steps:
      - {name: To hit, roll: d6, at-least: melee, re-roll: elite and roll = 1}
      - {name: To damage, roll: d6 + crushing, at-least: enemy(defense), fumble: 1}
  morale:
    name: Nerve
    roll: 2d6 + full - left
    at-most: waver - 1
    critical: 2  # two 1s always stand
    results:
      - {becomes: out, when: margin > rout - waver}
      - {becomes: wavering, recovers: yes}  # it loses its next turn

abilities:
  crushing: Adds this number to its rolls to damage.
  elite: {cost: 10, reminder: Re-rolls 1s to hit.}

units:
  pikemen: {faction: marches, slot: regiments, cost: 115, stats: {attacks: 15}, options: [elite]}
  lancers:
    faction: marches
    slot: regiments
    cost: 225
    stats: {melee: 3, defense: 5, attacks: 16, waver: 14, rout: 16}
    has: {crushing: 2}
  reeve:
    faction: marches
    slot: champions
    cost: 100
    stats: {melee: 3, defense: 5, attacks: 5, waver: 12, rout: 14}
    has: [crushing, elite]
  axemen:
    faction: hill-clans
    slot: regiments
    cost: 115
    stats: {defense: 3, attacks: 12}
    has: [crushing]
    options: [elite]

card:
  emblem: banner
  tracks:
    damage: {boxes: rout}

reference:
  fighting:
    on-card: yes
    steps:
      - Roll a die for each attack, or two in the flank. It hits on the unit's Melee or more.
      - Roll each hit again, adding Crushing. It deals 1 damage on the target's Defense or more, but never on a 1.
      - A unit that took damage rolls 2d6 and adds all its damage. At its Waver it loses its next turn, and at its Rout it flees. Two 1s always stand.
      - A unit whose damage alone reaches its Rout flees without a roll.
