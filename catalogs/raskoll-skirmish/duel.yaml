duel:
  strength: wounds
  settings:
    distance: {type: decimal, default: 0, min: 0, max: 1000, suffix: '"', origin: ruling, text: How far apart the two start. At 0 both can attack.}
    panic: {name: Panic check, default: 7, min: 1, max: 30, suffix: +, origin: house, text: "What 1d10 + Will must reach, in army battles only."}
  conditions:
    advance: {type: flag, origin: ruling, text: It moves in until it can attack.}
  usual: {distance: 18, advance: yes}
  distances: {near: {distance: 6}, middle: {distance: 12}, far: {distance: 24}}
  values:
    range: 18 if ranged else 2 if reach else 0   # house
  movement: {speed: move, reach: range, charge: 3 if northern-fury and not ranged else 0}
  heal: {name: Healing Swarm, when: healing-swarm, amount: 1, spend: {focus: 2}}   # house: the amount
  attack:
    when: distance <= range
    steps:
      - {name: To hit, roll: 1d10 + (wit if ranged else might), at-least: enemy(defense)}
    damage: 1
  not-modelled: {name: Range and movement (both sides are in range), when: ranged and not distance}
  blank: {wounds: 0}
  battle:
    panic: {after: [hero, construct], roll: 1d10 + will, at-least: panic}   # house: a failure flees
