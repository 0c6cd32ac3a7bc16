duel:
  dice: dice-pool
  settings:
    success: {default: 4, min: 1, max: 6, suffix: +, origin: ruling, text: A die succeeds on this or more.}
    morale-trigger:
      name: Morale trigger
      default: 30
      min: 0
      max: 100
      suffix: "%"
      text: The casualties at which a wounded unit rolls its Morale.
  conditions:
    assault: {type: flag, text: "+1 Accuracy die a member, in round 1 only."}
    entrenched: {min: 0, max: 100, text: "Extra Soak dice a member, at most its own Soak. They add no Wounds."}
    spend:
      name: Veterancy goes to
      choices: [accuracy, soak]
      origin: ruling
      text: The pool that gains the Veterancy dice each round.
  not-modelled:
    - {name: Saving Veterancy up, when: veterancy}
    - {name: Range and movement (both sides are in range), when: range}
