duel:
  dice: mass-combat
  needs-unit: yes   # the rules depend on a unit's type
  settings:
    distance: {name: Distance in squares, default: 1, min: 1, max: 100, text: How far apart the two start.}
  conditions:
    flanking: {type: flag, text: "Its target is in melee with an ally, so its Backstab applies."}
  distances: {near: {distance: 1}, middle: {distance: 4}, far: {distance: 8}}
  battle: {leaders: hq, followers: yes, joining: flanking}
