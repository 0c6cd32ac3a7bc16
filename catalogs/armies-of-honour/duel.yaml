duel:
  dice: armies-of-honour
  settings:
    mutual: {name: Mutual attack, type: flag, text: "Both armies ordered the attack, so a round is two combats."}
    defense-repeats:
      name: Defense repeats
      type: flag
      text: "The source's other reading: an attack left over meets the first Defense again, and not Defense 0."
  conditions:
    allied-morale:
      name: Allies' Morale
      min: 0
      max: 1000
      text: The summed Morale of the rest of its group. It decides only who may enter whose zone.
  blank: {stamina: 0}
  battle: {leaders: king}
