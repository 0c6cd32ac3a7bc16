# The order of a player's turn, and what the dice need to know of it. The players judge all else.
turn:
  lead: alternates

  shared:
    first-points: {name: First army's victory points, min: 0, max: 200}
    second-points: {name: Second army's victory points, min: 0, max: 200}

  counters:
    movement: {choices: {stationary: none, moved: normal, advanced: advance, fell-back: fall back}, expires: turn}
    charged: {expires: turn}
    shocked: {name: Battle-shocked, type: flag}

  dice:
    stationary: movement is stationary
    target-charged: other(charged)

  values:
    hurried: movement is advanced or movement is fell-back

  tests:
    battle-shock: {name: Battle-shock test, roll: 2d6, at-least: leadership}
    charge: {name: Charge roll, roll: 2d6, at-least: distance}

  phases:
    opening:
      name: First turn
      when: turn = 1
      do: {name: first turn, roll-off: d6}
    command:
      by: lead
      text: Test each unit that is below half its strength.
      do: {for: everyone, when: shocked and leading, set: {shocked: no}, say: "{unit} was no longer Battle-shocked."}
    movement: {by: lead, text: A unit that has no order here is stationary.}
    shooting: {by: lead, text: "A unit may split its fire, a weapon at a time."}
    charge: {by: lead}
    fight: {by: both, text: "Those that charged fight first, and then the players take turns."}

  orders:
    battle-shock:
      name: Battle-shock test
      phase: command
      asks:
        leadership: {min: 2, max: 12, suffix: +}
      test: battle-shock
      say: "{unit} tested for Battle-shock."
      otherwise: {set: {shocked: yes}, say: "{unit} was Battle-shocked."}

    move: {phase: movement, say: "{unit} moved.", do: {set: {movement: moved}}}
    advance:
      phase: movement
      takes: move
      say: "{unit} advanced."
      do: {roll: d6, set: {movement: advanced}, say: '{unit} could go {roll}" farther.'}
    fall-back: {phase: movement, takes: move, say: "{unit} fell back.", do: {set: {movement: fell-back}}}

    attack:
      name: Shoot
      phase: shooting
      split: yes
      target: enemy
      asks:
        distance: {min: 1}
        cover: {name: Target in cover}
        allowed: &allowed {name: A rule lets it after that move, type: flag, when: hurried}
        <<: &modifiers {hit: {}, wound: {}, save: {}, reroll-hits: {}, reroll-wounds: {}}
      needs: &unhurried
        that: not hurried or allowed
        else: "{unit} advanced or fell back, so it cannot do this unless a rule lets it after that move."
      dice: {phase: shooting}
      do: {attack: yes, weapons: not in-melee and distance <= range}

    charge:
      phase: charge
      target: enemy
      text: The distance is how far it must move to be in reach.
      asks:
        distance: {max: 12}
        allowed: *allowed
      needs: *unhurried
      test: charge
      say: "{unit} declared a charge at {other}."
      do: {set: {charged: yes}, say: "{unit} charged home."}

    fight:
      phase: fight
      split: yes
      target: enemy
      asks: *modifiers
      say: "{unit} fought {other}."
      dice: {phase: melee, distance: 0, cover: no}
      do: {attack: yes, weapons: in-melee}

    mortal-wounds:
      name: Lose wounds
      often: yes
      text: From a rule that the dice do not roll, once any saves are made.
      asks:
        amount: {name: Wounds, min: 1, max: 1000}
      say: "{unit} suffered {amount} [wound|wounds] from another rule."
      do: {hurt: amount}
    regain:
      name: Regain wounds
      often: yes
      asks:
        amount: {name: Wounds, min: 1, max: 1000}
      say: "{unit} was restored."
      do: {heal: amount}
