# A battle at the table. The steps are the author's; reference.yaml has our rulings and house values.
turn:
  name: Round

  shared:
    routs: {name: A unit must Rally, type: flag, expires: turn}

  counters:
    nerve: {name: Morale, choices: [steady, shaken, routing]}
    engaged: {name: Enemies in contact, min: 0, max: 200}
    locked: {name: Began the round engaged, type: flag, expires: turn}
    flanked: {}
    hero-lost: {}
    braced: {type: flag, when: brace, expires: turn}
    fought: {name: Has fought, type: flag, expires: turn}
    must-rally: {type: flag, expires: turn}
    swarm: {name: Healing Swarm used, type: flag, when: healing-swarm}

  values:
    charge-reach: 2 * move + 3 * northern-fury
    strikes-back: not fought and nerve is not routing

  tests:
    rally: {roll: 2d6 + will, at-least: rally}

  phases:
    charges:
      by: both
      text: Both sides declare their charges at once.
      do:
        for: everyone
        set: {must-rally: nerve is routing, routs: routs or nerve is routing, locked: engaged}
    combat: {by: both, text: "Engaged units strike at once, and then both test Morale."}
    rally: {by: both, when: routs, text: A unit that routed in the last round rallies or is swept.}

  orders:
    charge:
      phase: charges
      text: Up to twice its Move, and 3" more with Northern Fury.
      target: enemy
      asks:
        distance: {}
        flank: {name: Into its flank, type: flag}
      needs:
        - &not-routing {that: nerve is not routing, else: "{unit} is routing."}
        - {that: not (locked and engaged), else: "{unit} is still engaged."}
        - {that: distance <= charge-reach, else: '{unit} can charge at most {charge-reach}".'}
      say: "{unit} charged {other} from {distance}."
      do:
        - {when: distance > 2 * move, say: Northern Fury carried the charge home.}
        - set: {engaged: engaged + 1}
        - {for: target, set: {engaged: engaged + 1}}
        - {for: target, when: flank, set: {flanked: yes}, say: "{unit} was flanked."}
        - {for: target, when: brace and not flank, set: {braced: yes}, say: "{unit} braced."}

    attack:
      name: Fight
      phase: combat
      text: The enemy strikes back at the same moment, unless it has fought already or is routing.
      target: enemy
      needs:
        - *not-routing
        - {that: engaged, else: "{unit} is not engaged. It must charge, or be charged."}
        - {that: not fought, else: "{unit} has already fought this round."}
        - {that: other(engaged), else: "{other} is not engaged."}
      say: "{unit} fought {other}."
      dice: {more-dice: 2 * (brace and braced)}
      do:
        - {for: target, when: strikes-back, say: "{unit} struck back at the same moment."}
        - {attack: yes, together: other(strikes-back)}
        - {set: {fought: yes, engaged: engaged - (not other(left)), flanked: flanked and other(left)}}
        - {for: target, set: {fought: yes, engaged: engaged - (not other(left)), flanked: flanked and other(left)}}

    volley:
      ability: yes
      phase: combat
      takes: attack
      target: enemy
      range: 18
      needs: [*not-routing, {that: not engaged, else: "{unit} is engaged."}]
      say: "{unit} loosed a volley at {other}."
      dice: {more-dice: left // 2 - left}
      do: {attack: yes}

    rally:
      phase: rally
      must: must-rally
      text: 2d6 + Will. It is back, still shaken, or else it is swept from the field.
      needs: {that: must-rally, else: "{unit} did not rout in the last round."}
      test: rally
      say: "{unit} tried to Rally."
      do: {set: {nerve: shaken, must-rally: no}, say: "{unit} was back, still shaken."}
      otherwise: {say: "{unit} was swept from the field.", hurt: left}

    healing-swarm:
      ability: yes
      target: friend-or-self
      range: 6
      needs: {that: not swarm, else: "{unit} has used its Healing Swarm."}
      do:
        - set: {swarm: yes}
        - {for: target, heal: d3}

    disengage:
      text: No enemy is in contact with it any more.
      often: yes
      needs: {that: engaged, else: "{unit} is not engaged."}
      say: "{unit} was no longer engaged."
      do: {set: {engaged: 0, flanked: no}}

  after-loss:
    - {when: commander, say: "Each unit of its army had only its own Will from then on."}
    - {for: friends, when: other(hero) and code-lock, set: {hero-lost: yes}}
