duel:
  strength: wounds
  settings:
    panic: {name: Panic check, default: 7, min: 1, max: 30, suffix: +, origin: house, text: "What 1d10 + Will must reach, in army battles only."}
  heal: {name: Healing Swarm, when: healing-swarm, amount: 1, spend: {focus: 2}}   # house: the amount
  attack:
    steps:
      - {name: To hit, roll: 1d10 + (wit if ranged else might), at-least: enemy(defense)}
    damage: 1
  blank: {wounds: 0}
  battle:
    panic: {after: [hero, construct], roll: 1d10 + will, at-least: panic}   # house: a failure flees
