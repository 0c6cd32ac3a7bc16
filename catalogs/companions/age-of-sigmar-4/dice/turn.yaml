# The order of a player's turn, and what the dice need to know of it. The players judge all else.
turn:
  lead: alternates

  shared:
    first-points: {name: First army's victory points, min: 0, max: 200}
    second-points: {name: Second army's victory points, min: 0, max: 200}

  counters:
    movement: {choices: {stationary: none, moved: normal, ran: run, retreated: retreat}, expires: turn}
    charged: {expires: turn}

  dice:
    stationary: movement is stationary
    target-charged: other(charged)

  values:
    hurried: movement is ran or movement is retreated

  tests:
    charge: {name: Charge roll, roll: 2d6, at-least: distance}

  phases:
    priority:
      when: turn % 2 = 1
      do: {roll-off: d6}   # a winner who gives the turn away has the referee set “Goes first”
    hero: {by: lead, text: "Use abilities, spells and prayers, and record what they do."}
    movement: {by: lead, text: A unit that has no order here is stationary.}
    shooting: {by: lead, text: "A unit may split its fire, a weapon at a time."}
    charge: {by: lead}
    combat: {by: both, text: The players take turns to pick a unit to fight.}

  orders:
    ability:
      name: Use an ability
      phase: hero
      often: yes
      asks:
        called: {name: Its name, type: text, default: an ability}
      say: "{unit} used {called}."

    move: {phase: movement, say: "{unit} moved.", do: {set: {movement: moved}}}
    run:
      phase: movement
      takes: move
      say: "{unit} ran."
      do: {roll: d6, set: {movement: ran}, say: '{unit} could go {roll}" farther.'}
    retreat: {phase: movement, takes: move, say: "{unit} retreated.", do: {set: {movement: retreated}}}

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
        else: "{unit} ran or retreated, so it cannot do this unless a rule lets it after that move."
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
      phase: combat
      split: yes
      target: enemy
      asks: *modifiers
      say: "{unit} fought {other}."
      dice: {phase: melee, distance: 0, cover: no}
      do: {attack: yes, weapons: in-melee}

    mortal-damage:
      name: Take damage
      often: yes
      text: From a rule that the dice do not roll, once any saves are made.
      asks:
        amount: {name: Points, min: 1, max: 1000}
      say: "{unit} suffered {amount} damage from another rule."
      do: {hurt: amount}
    regain:
      name: Heal
      often: yes
      asks:
        amount: {name: Points, min: 1, max: 1000}
      say: "{unit} was restored."
      do: {heal: amount}
