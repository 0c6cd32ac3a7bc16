duel:
  dice: dice-pool
  settings:
    distance: {type: decimal, default: 0, min: 0, max: 1000, suffix: '"', origin: ruling, text: How far apart the two start. At 0 both are in range.}
    success: {default: 4, min: 1, max: 6, suffix: +, origin: ruling, text: A die succeeds on this or more.}
    morale-trigger:
      name: Morale trigger
      default: 30
      min: 0
      max: 100
      suffix: "%"
      text: The casualties at which a wounded unit rolls its Morale.
  conditions:
    assault: {type: flag, text: "+1 Accuracy die a member, in the first round that it is in range."}
    entrenched: {min: 0, max: 100, text: "Extra Soak dice a member, at most its own Soak. They add no Wounds, and are lost if it advances."}
    spend:
      name: Veterancy goes to
      choices: [accuracy, soak]
      origin: ruling
      text: The pool that gains the Veterancy dice each round.
    advance: {type: flag, origin: ruling, text: It moves in until the enemy is within its Range.}
  usual: {distance: 18, advance: yes}
  distances: {near: {distance: 6}, middle: {distance: 18}, far: {distance: 30}}
  blank: {speed: 6}
  not-modelled:
    - {name: Saving Veterancy up, when: veterancy}
    - {name: Range and movement (both sides are in range), when: range and not distance}
    - {name: Entrenched (a unit leaves its trench to advance), when: entrenched and advance and distance > range}
    - {name: Maneuver's longer move and Overwatch's longer Range, when: distance}
