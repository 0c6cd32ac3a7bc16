duel:
  strength: wounds
  heal: {name: Healing Swarm, when: healing-swarm, amount: 1, spend: {focus: 2}}   # house: the amount
  attack:
    steps:
      - {name: To hit, roll: 1d10 + (wit if ranged else might), at-least: enemy(defense)}
    damage: 1
  blank: {wounds: 0}
  battle:
    panic: {after: [hero, construct], roll: 1d10 + will, at-least: 7}   # house: the 7, and that a failure flees
