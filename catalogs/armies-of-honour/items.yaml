every-unit:
  options:
    items:
      choose: any
      ruling: A unit may carry more than one item.
      options: [sword, shield, greataxe, plate-armor, warhorse, war-banner, troll-blood, longbow, elixir, cloak]

options:
  sword: {cost: {item-points: 1}, max: any, add: {strength: 1}, reminder: +1 Strength.}
  shield: {cost: {item-points: 1}, max: any, add: {defense: 1}, reminder: +1 Defense.}
  greataxe: {cost: {item-points: 1}, add: {strength: 3, defense: -1}, reminder: "+3 Strength, −1 Defense."}
  plate-armor: {cost: {item-points: 1}, add: {stamina: 2, morale: -1}, not-for: special, reminder: "+2 Stamina, −1 Morale."}
  warhorse: {cost: {item-points: 1}, add: {speed: 1}, not-for: [horseman, outrider, giant, wyvern], reminder: +1 Speed.}
  war-banner: {cost: {item-points: 1}, max: any, add: {morale: 2}, reminder: +2 Morale.}
  troll-blood: {cost: {item-points: 1}, max: any, add: {stamina: 1}, reminder: +1 Stamina.}

abilities:
  longbow:
    heading: Items
    cost: {item-points: 1}
    reminder: If it stays put, it may make one attack of Strength 3 on a unit in the next zone.
    ruling: The author allows attacks only within a zone. The Longbow is a house exception, and draws no reply.
  elixir:
    heading: Items
    cost: {item-points: 1}
    limited: yes
    reminder: At the start of a turn, remove 2 damage from this unit.
  cloak:
    heading: Items
    cost: {item-points: 1}
    reminder: While it is alone in a zone, the enemy is not told which unit it is.
