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

abilities:
  ranged: {origin: author, reminder: Attacks with Wit in place of Might.}
  special: {origin: author, reminder: Attacks with the higher of Sync and Will in place of Might.}
