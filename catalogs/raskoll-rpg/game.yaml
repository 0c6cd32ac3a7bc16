# RASKOLL EUROPA, the role-playing game. Factions and attributes are in ../raskoll.
format: 1
extends: raskoll
name: "RASKOLL EUROPA: RPG"
about: A party of characters braves a Europe that a rogue AI has burnt. Fights are settled on 2d10.

currencies:
  points: {name: Points, short: pts, limit: 400, origin: house}

stats:
  health: {name: Health, default: 1, min: 1, max: 1000, text: The damage that fells the character.}
  dn: {name: Defense Number, short: DN, min: 0, max: 100, text: What an attack on the character must reach.}
  skill: {name: Skill, min: -50, max: 50, text: Added to the character's attack rolls.}
  damage: {name: Damage, short: Dmg, type: text, default: 0, text: "The weapon's dice, such as 1d8 or 2d6+1. Might is added."}

limits:
  party:
    count: character
    min: 1
    max: 6
    name: Characters
    origin: house

every-unit:
  tags: character
  options: [weapon, armor, training]

abilities:
  ranged: {origin: author, reminder: Attacks with Wit in place of Might.}
  special: {origin: author, reminder: Attacks with the higher of Sync and Will in place of Might.}
  oath: "Once a fight, a friend who can hear it re-rolls one check."
  riposte: "Once a fight, when a melee attack misses it, it attacks back at once."
  northern-fury: "In the first round, it may move and attack as one Major Action."
  healing-swarm: "Major Action: a character in reach regains 1d6 + Sync Health, and takes 1 Corruption."
  read-the-fog: "It is never surprised, and senses nanites within a stone's throw."
  unmovable: "It cannot be pushed or knocked prone."
  jury-rig: "Major Action: 2d10 + Wit against 14 makes a dead machine work for one scene."
  uplink: "Major Action: 2d10 + Sync against a machine's DN gives it one order."
  interrogate: "2d10 + Will against a captive's DN wins one true answer."
