# A battle at the table. The activation is the author's; reference.yaml has our rulings and house values.
turn:
  name: Round

  counters:
    focus: {}
    frenzied: {type: flag, when: frenzy, expires: turn}
    attacks-made: {name: Attacks made, min: 0, expires: turn}
    just-missed: {name: May re-roll against, units: yes, when: target-lock, expires: action}
    missed-by: {name: May riposte at, units: yes, when: riposte, expires: action}
    overridden: {type: flag, expires: turn}
    alarmed: {name: Panic check due, type: flag, expires: action}

  values:
    wounded: left < full
    stride: move + 3 * (northern-fury and into-melee)
    activated: >-
      given(move) or given(attack) or given(wait) or given(healing-swarm) or given(frenzy)
      or given(phase-step) or given(override)

  tests:
    panic: {name: Panic check, roll: 1d10 + will, at-least: panic}

  phases:
    opening:
      name: First activation
      do: {name: first activation, roll-off: d10}
    activations:
      by: alternating
      rank: -overridden
      text: Take turns to activate one model. It moves, and then takes one action.

  orders:
    move:
      phase: activations
      text: "House rule: up to its Move."
      shows: 'It can move {stride}".'
      asks:
        inches: {type: decimal, min: 0, max: 100, suffix: '"'}
        into-melee: {name: It ends in melee, type: flag, when: northern-fury}
      needs:
        - {that: not attacks-made, else: "{unit} has attacked, and a model moves before its action."}
        - {that: inches <= stride, else: '{unit} can move at most {stride}".'}
      say: "{unit} moved {inches}."

    attack:
      phase: activations
      often: yes
      text: 'A distance of 0 is contact (house: how far a ranged attack reaches).'
      shows: &reach 'It reaches {range}".'
      target: enemy
      asks: &blow
        distance: {}
        hardens: {name: Target spends 2 Focus on Stone Skin (not in the odds), type: flag, when: other(stone-skin) and other(focus) >= 2}
      needs:
        - {that: attacks-made < 1 + frenzied, else: "{unit} has already attacked."}
        - &in-reach {that: distance <= range, else: '{unit} reaches {range}", not {distance}.'}
      do:
        - attack: yes
        - set: {attacks-made: attacks-made + 1, just-missed: ranged and not lost}
        - &opening {for: target, set: {missed-by: not lost and not other(ranged)}}
        - &stone-skin {for: target, name: Stone Skin, when: lost and hardens, roll: d10, set: {focus: focus - 2}, heal: roll >= 6}

    wait:
      phase: activations
      ends: yes
      text: It does nothing more, and its activation ends.
      say: "{unit} waited."

    healing-swarm:
      ability: yes
      phase: activations
      target: friend-or-self
      range: 6
      needs:
        - {that: army(wounded), else: No model of its warband is wounded.}
        - {that: other(wounded), else: "{other} is unhurt."}
      spend: {focus: 2}
      do: {for: target, heal: 1}
    frenzy:
      ability: yes
      phase: activations
      spend: {focus: 2}
      do: {set: {frenzied: yes}}
    phase-step:
      ability: yes
      phase: activations
      spend: {focus: 1}
    target-lock:
      ability: yes
      phase: activations
      target: enemy
      shows: *reach
      asks: *blow
      needs:
        - {that: just-missed, else: "{unit} has not just missed with a ranged attack."}
        - {that: among(just-missed), else: "{unit} shot at {just-missed}, not at {other}."}
        - *in-reach
      spend: {focus: 1}
      say: "{unit} locked on to {other}, and rolled again."
      do: [{attack: yes}, *stone-skin]
    riposte:
      ability: yes
      often: yes
      target: enemy
      shows: *reach
      asks: *blow
      needs:
        - {that: missed-by, else: "No melee attack has just missed {unit}."}
        - {that: among(missed-by), else: "It was {missed-by} that missed {unit}, not {other}."}
        - *in-reach
      spend: {focus: 1}
      say: "{unit} riposted at {other}."
      do: [{attack: yes}, {set: {missed-by: no}}, *opening, *stone-skin]
    override:
      ability: yes
      phase: activations
      target: friend
      range: 12
      needs: {that: not other(activated), else: "{other} has already activated this round."}
      spend: {focus: 2}
      do: {for: target, set: {overridden: yes}, say: "{unit} was to activate next."}
    hold-fast:
      ability: yes
      often: yes
      target: friend
      range: 6
      needs: {that: other(alarmed), else: "{other} has no panic check to take."}
      spend: {focus: 1}
      do: {for: target, set: {alarmed: no}, say: "{unit} held fast."}

    panic-check:
      name: Panic check
      often: yes
      linked: 199
      text: 'For each model near a Hero or Construct that has just fallen (house: within 6", the roll needed, and that one which fails flees).'
      needs: {that: alarmed, else: "No Hero or Construct of its warband has just fallen."}
      test: panic
      say: "{unit} checked for panic."
      do: {set: {alarmed: no}}
      otherwise: {say: "{unit} fled.", hurt: left}

  after-loss:
    - {when: (hero or construct) and army(left), say: 'Each friend within 6" of {unit} had to check for panic.'}
    - {for: friends, when: other(hero) or other(construct), set: {alarmed: yes}}
