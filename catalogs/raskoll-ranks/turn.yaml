# A battle at the table. The steps are the author's; reference.yaml has our rulings and house values.
turn:
  name: Round

  shared:
    clash: {name: Blows this round, type: flag, expires: turn}
    routs: {name: A unit must Rally, type: flag, expires: turn}

  counters:
    nerve: {name: Morale, choices: [steady, shaken, routing]}
    engaged: {name: Engaged with, units: yes}
    locked: {name: Began the round engaged, type: flag, expires: turn}
    flanked: {name: Flanked by, units: yes}
    hero-lost: {}
    braced: {type: flag, when: brace, expires: turn}
    suffered: {name: Wounds this round, min: 0, expires: turn}
    absorbed: {name: Core Density used, type: flag, when: core-density, expires: turn}
    shot: {name: Under a volley, type: flag, expires: turn}
    must-rally: {type: flag, expires: turn}
    below: {name: Off the field, type: flag, when: burrow}
    swarm: {name: Healing Swarm used, type: flag, when: healing-swarm}

  values:
    charge-reach: 2 * move + 3 * northern-fury
    unmoved: code-lock and not (flanked or hero-lost)
    may-fail: suffered > 2 + will
    must-test: may-fail and (engaged or shot) and not unmoved and nerve is not routing

  dice:
    core-density: core-density and not absorbed   # it takes 1 off the round's total

  tests:
    morale: {name: Morale Test, roll: 2d6 + will, at-least: suffered}
    rally: {roll: 2d6 + will, at-least: rally}

  phases:
    charges:
      by: both
      text: Both sides declare their charges at once.
      do:
        for: everyone
        set: {must-rally: nerve is routing, routs: routs or nerve is routing, locked: engaged}
    combat:
      by: both
      text: All strike at once. An engaged unit that has no order fights anyway.
      do: {for: everyone, when: engaged, set: {clash: yes}}
    morale:
      name: Wounds and Morale
      by: both
      when: clash
      text: Each unit tests once, against all the Wounds that it suffered this round.
      do: {for: everyone, when: suffered, hurt: suffered}
    rally: {by: both, when: routs, text: A unit that routed in the last round rallies or is swept.}

  orders:
    charge:
      phase: charges
      text: 'House rule: up to twice its Move, and 3" more with Northern Fury.'
      shows: 'It can charge {charge-reach}".'
      target: enemy
      asks:
        distance: {}
        flank: {name: Into its flank, type: flag}
      needs:
        - &not-routing {that: nerve is not routing, else: "{unit} is routing."}
        - &on-the-field {that: not below, else: "{unit} is off the field."}
        - &target-on-the-field {that: not other(below), else: "{other} is off the field."}
        - {that: not (locked and engaged), else: "{unit} is still engaged."}
        - {that: distance <= charge-reach, else: '{unit} can charge at most {charge-reach}".'}
      say: "{unit} charged {other} from {distance}."
      do:
        - {when: distance > 2 * move, say: Northern Fury carried the charge home.}
        - set: {engaged: yes}
        - {for: target, set: {engaged: yes}}
        - {for: target, when: flank, set: {flanked: yes}, say: "{unit} was flanked."}
        - {for: target, when: brace and not flank, set: {braced: yes}, say: "{unit} braced."}

    burrow:
      name: Start off the field
      when: burrow
      phase: charges
      reaction: yes
      text: It can come up in any later round.
      needs: {that: turn = 1 and not engaged, else: "The battle has already begun for {unit}."}
      say: "{unit} began off the field."
      do: {set: {below: yes}}

    come-up:
      when: burrow
      phase: charges
      text: 'House rule: set it down over 9" from every enemy.'
      needs:
        - {that: below, else: "{unit} is on the field."}
        - {that: turn > 1, else: "{unit} can come up from round 2."}
      say: "{unit} came up."
      do: {set: {below: no}}

    attack:
      name: Fight
      phase: combat
      must: engaged and nerve is not routing and not given(volley)
      text: It strikes one enemy that it is engaged with. The Wounds land once all have struck.
      target: enemy
      needs:
        - *not-routing
        - {that: engaged, else: "{unit} is not engaged. It must charge, or be charged."}
        - {that: among(engaged), else: "{unit} is engaged with {engaged}, not with {other}."}
      say: "{unit} fought {other}."
      dice: {more-dice: 2 * (brace and braced)}
      do:
        - &blow {attack: yes, tally: suffered}
        - &density {for: target, when: successes and not other(energy), set: {absorbed: yes}}
        - &tallied {for: target, when: lost, say: "{unit} had {suffered} [Wound|Wounds] to take."}

    volley:
      ability: yes
      phase: combat
      takes: attack
      target: enemy
      range: 18
      needs: [*not-routing, *target-on-the-field, {that: not engaged, else: "{unit} is engaged."}]
      say: "{unit} loosed a volley at {other}."
      dice: {more-dice: left // 2 - left}
      do: [*blow, *density, *tallied, {for: target, when: lost, set: {shot: yes, clash: yes}}]

    morale:
      name: Test Morale
      phase: morale
      must: must-test
      text: "Our ruling: 2d6 + Will must reach its Wounds. If not, it is shaken or, if it was shaken, it routs."
      needs:
        - *not-routing
        - {that: suffered, else: "{unit} suffered no Wounds this round."}
        - {that: not unmoved, else: "Code Lock spares {unit} the test."}
        - {that: engaged or shot, else: "No enemy that fought {unit} still stands."}
        - {that: may-fail, else: "With Will {will}, {unit} cannot fail against {suffered} [Wound|Wounds]."}
      test: morale
      say: "{unit} tested Morale with Will {will}, against {suffered} [Wound|Wounds]."
      otherwise:
        - {when: nerve is shaken, set: {nerve: routing}, say: "{unit} routed."}
        - {when: nerve is steady, set: {nerve: shaken}, say: "{unit} was shaken."}

    rally:
      phase: rally
      must: must-rally and nerve is routing
      text: "Our ruling: on 2d6 + Will it is back, still shaken, or else it is swept from the field."
      needs:
        - {that: nerve is routing, else: "{unit} is not routing."}
        - {that: must-rally, else: "{unit} has only just routed. It tries to Rally in the next round."}
      test: rally
      say: "{unit} tried to Rally."
      do: {set: {nerve: shaken, must-rally: no}, say: "{unit} was back, still shaken."}
      otherwise: {say: "{unit} was swept from the field.", hurt: left}

    healing-swarm:
      ability: yes
      target: friend-or-self
      range: 6
      needs:
        - {that: not swarm, else: "{unit} has used its Healing Swarm."}
        - {that: other(left) < other(full), else: "{other} is unhurt."}
      do:
        - set: {swarm: yes}
        - {for: target, heal: d3}

    disengage:
      text: No enemy is in contact with it any more.
      often: yes
      needs: {that: engaged, else: "{unit} is not engaged."}
      say: "{unit} was no longer engaged."
      do:
        - set: {engaged: no, flanked: no}
        - {for: everyone, set: {engaged: no, flanked: no}}

  after-loss:
    - {when: commander, say: "Each unit of its army had only its own Will from then on."}
    - {for: friends, when: other(hero) and code-lock, set: {hero-lost: yes}}
