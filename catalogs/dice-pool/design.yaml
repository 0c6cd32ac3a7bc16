# Every unit is designed from these options. Each count is a number of dice, unless it says otherwise.

every-unit:
  options: [members, range, dice-pools, speed-rating, coherency-rating]
  effects:
    name: Skirmish pays for each member
    when: scale is skirmish
    multiply: {points: members}
  limits:
    dice:
      count: initiative + accuracy + damage + soak + morale + veterancy
      min: 1
      severity: warning
      message: "{unit} has no dice at all."
      remedy: Give it some.

units:
  custom:
    name: Custom Unit
    named: yes
    origin: author
    text: A blank card. Give it a name, a speed and its dice.

options:
  speed-rating:
    name: Speed
    choose: 1
    default: foot
    options:
      equipment: {cost: 0, set: {speed: 3}, reminder: Speed 3". Its crew haul it.}
      foot: {cost: 1, set: {speed: 6}, reminder: Speed 6".}
      fast: {cost: 3, set: {speed: 9}, reminder: Speed 9".}
      vehicle: {cost: 6, set: {speed: 12}, reminder: Speed 12".}
      flight: {cost: 9, set: {speed: 24}, reminder: Speed 24".}

  coherency-rating:
    name: Coherency
    choose: 1
    default: regiment
    options:
      regiment: {cost: 0, set: {coherency: 0}, reminder: Members stand shoulder to shoulder.}
      squad: {cost: 2, set: {coherency: 2}, reminder: Members stand up to 2" apart.}
      scouts: {cost: 4, set: {coherency: 4}, reminder: Members stand up to 4" apart.}

  dice-pools:
    name: Dice pools
    choose: any
    each: {max: 100}
    options:
      initiative: {cost: 4, add: {initiative: 1}, reminder: Totalled each round. The higher total may interrupt.}
      accuracy: {cost: 4, add: {accuracy: 1}, reminder: Each success is a hit.}
      damage: {cost: 3, add: {damage: 1}, reminder: Rolled for each hit. Each success is a wound.}
      soak: {cost: 3, add: {soak: 1}, reminder: Each success blocks a wound. Soak also gives Wounds.}
      morale: {cost: 2, add: {morale: 1}, reminder: "After heavy casualties, one success keeps it from breaking."}
      veterancy: {cost: 10, add: {veterancy: 1}, reminder: "Bonus dice each round, to spend on any roll or to save."}

  range:
    cost: 1
    max: 100
    add: {range: 6}
    origin: house
    reminder: 6" a step. With none, it fights in melee.

  members:
    min: 1
    max: 1000
    effects: {when: count > 1, set: {members: count}}
    reminder: Free in Command. In Skirmish, each pays the whole price.
