duel:
  dice: armies-of-honour
  settings:
    mutual: {name: Mutual attack, type: flag, text: "Both armies ordered the attack, so a round is two combats."}
  conditions:
    allied-morale:
      name: Allies' Morale
      min: 0
      max: 1000
      text: The summed Morale of the rest of its group. It decides only who may enter whose zone.
  blank: {stamina: 0}
  battle: {leaders: king}
