options:
  attributes:
    choose: up to 8
    text: A character has 8 points to spend on its attributes, and at most 4 on any one.
    each: {max: 4}
    options:
      might: {cost: 9, add: {might: 1}, reminder: "Melee attacks, and all damage."}
      wit: {cost: 2, add: {wit: 1}, reminder: "Initiative, and ranged attacks."}
      will: {cost: 1, add: {will: 1}, reminder: "Special attacks, if it is higher than Sync."}
      sync: {cost: 2, add: {sync: 1}, reminder: "Special attacks, if it is higher than Will."}

  weapon:
    choose: 1
    default: knife
    options:
      knife: {cost: 0, set: {damage: 1d4}, reminder: 1d4 damage.}
      sword: {cost: 10, set: {damage: 1d8}, reminder: 1d8 damage.}
      great-weapon: {cost: 19, set: {damage: 2d6}, add: {dn: -1}, reminder: 2d6 damage. −1 DN.}
      relic-blade: {cost: 27, set: {damage: 2d6+1}, unique: yes, reminder: 2d6+1 damage. One in a party.}
      crossbow: {cost: 14, set: {damage: 1d10}, has: ranged, reminder: "1d10 damage, Ranged."}
      arc-rifle: {cost: 21, set: {damage: 2d6}, has: ranged, reminder: "2d6 damage, Ranged."}
      nanite-swarm: {cost: 26, set: {damage: 3d4}, has: special, reminder: "3d4 damage, Special."}
      logic-lance: {cost: 38, set: {damage: 2d8}, has: special, only-for: [dominion, synthel], reminder: "2d8 damage, Special."}

  armor:
    choose: 0-1
    options:
      leathers: {cost: 3, add: {dn: 1}, reminder: +1 DN.}
      mail: {cost: 8, add: {dn: 2}, reminder: +2 DN.}
      plate: {cost: 14, add: {dn: 4, skill: -1}, reminder: "+4 DN, −1 Skill."}

  training:
    choose: any
    options:
      practice: {name: +1 Skill, cost: 5, max: 3, add: {skill: 1}}
      toughness: {name: +2 Health, cost: 4, max: 5, add: {health: 2}}
