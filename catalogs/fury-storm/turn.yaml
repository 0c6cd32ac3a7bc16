# A battle at the table. The sequence is the author's; the Orders and Abilities are ours, as their units are.
turn:
  lead: alternates

  shared:
    weather:
      choices: {rolled: To be rolled, clear: Clear, rain: Rain, cold: Cold, heat: Heat, windstorm: Windstorm, thunderstorm: Thunderstorm, fog: Fog}
      default: rolled
      text: The author rolls for one of six. Clear weather is ours.
    fog: {name: Fog level, min: 0, max: 3}
    blasts: {name: Blasts landed, min: 0, max: 3, expires: turn}

  counters:
    moved: {expires: turn}
    winded: {}
    breathless: {name: More turns winded, min: 0, max: 6}
    overheated: {name: Winded by the heat, type: flag}
    stunned: {type: flag, expires: turn}
    was-stunned: {name: Turns at half Speed, min: 0, max: 2, expires: gradually}
    pinned: {type: flag, expires: turn}
    was-pinned: {name: Turns at −1, min: 0, max: 2, expires: gradually}
    dug-in: {type: flag}
    smoked: {name: In smoke, type: flag, when: smoke}
    dread: {name: Turns of dread, min: 0, max: 2, expires: gradually}
    aiming: {type: flag, expires: turn}
    marching: {type: flag, expires: turn}
    running: {name: Fires on the run, type: flag, expires: turn}
    reckless: {name: Emptying the belts, type: flag, expires: turn}
    processing: {name: Counts as planted, type: flag, expires: turn}
    beckoned: {type: flag, expires: turn}
    held: {name: Cannot move, type: flag, expires: turn}
    hushed: {name: Cannot shoot, type: flag, expires: turn}
    jammed: {type: flag, expires: turn}
    spotted: {type: flag, expires: turn}
    declared: {name: Declared at, units: yes, expires: turn}
    inside: {name: Inside a transport, type: flag, when: not (vehicle or monster)}
    carrying: {units: yes, when: transport}

  values:
    worse: was-pinned > 0
    sweltering: weather is heat and turn >= 5
    hampered: winded or stunned or sweltering
    pace: max(0, speed - worse) / (2 if hampered or was-stunned else 1)
    double-time: min(2 * pace, max(6, pace, 2 * pace - 3)) if weather is windstorm else 2 * pace
    double-timed: moved > pace
    recovery: 6 if weather is cold else 1
    nerve: morale - worse - (2 if dread else 0)
    still: not (moved or beckoned)
    planted: still or not beckoned and (processing and moved <= pace or pinned and not attacking)
    has-moved: given(move) or held
    has-shot: given(attack)
    carries: among(carrying)
    exposed: flying or spotted and other(heavies)
    shelter: 0 if exposed else 2 if smoked else (cover is bad) + 2 * (cover is good) + dug-in

  dice:
    aim: aim + worse - (aiming and still)
    armor: armor - worse
    winded: hampered
    moved: 0 if planted else max(moved, 1)
    speed: 1000   # the orders see to double time
    re-roll-misses: reckless

  tests:
    morale-test:
      name: Morale Test
      roll: d20
      at-most: nerve
      needs: &free-to-try {that: not jammed, else: "{unit} is jammed, and attempts no Order or Ability this turn."}
    clash:
      name: Clash of Wills
      roll: d20 + nerve
      beats: d20 + other(nerve)
      needs: *free-to-try
      do: {for: target, when: other(dread-harmony), set: {dread: 2}, say: "{unit} was filled with dread."}
      otherwise: {when: other(dread-harmony), set: {dread: 2}, say: "{unit} was filled with dread."}

  phases:
    opening:
      name: Weather and turn order
      when: turn = 1
      do:
        - {name: Weather, when: weather is rolled, roll: d6, set: {weather: roll + 1}}
        - say: "The weather was {weather}."
        - {name: Fog level, when: weather is fog, roll: d3, set: {fog: roll}}
        - {name: turn order, roll-off: d6}
    heat:
      when: sweltering
      do:
        - &heat-told {when: sweltering, say: Every unit was winded by the heat.}
        - &heat-marked {for: everyone, when: overheated != sweltering, set: {overheated: sweltering}}
    organization: {text: Attempt Orders and Abilities.}
    movement: {text: Say how far each unit moves. One that does not is planted.}
    storm:
      when: weather is thunderstorm
      by: both
      skip: no
      text: In a thunderstorm, scatter three blasts and say which units they catch.
    attack: {text: "Declare every shot, aloud or with Declare target, and then shoot."}
    recovery:
      do:
        - {for: everyone, when: pinned, set: {was-pinned: 2}}
        - {for: everyone, when: stunned, set: {was-stunned: 2}}
        - {for: everyone, when: winded and not breathless, set: {winded: no}, say: "{unit} got its breath back."}
        - {for: everyone, when: breathless, set: {breathless: breathless - 1}}
        - *heat-marked

  orders:
    move:
      phase: movement
      text: Up to its Speed, or twice as far at double time, after which it cannot fire.
      shows: 'It can move {pace}", or {double-time}" at double time.'
      asks:
        inches: {type: decimal, min: 0, max: 1000, suffix: '"'}
      needs:
        - &outside {that: not inside, else: "{unit} is inside a transport."}
        - {that: not held, else: "{unit} cannot move this turn."}
        - {that: inches <= double-time, else: '{unit} can move at most {double-time}", at double time.'}
      say: "{unit} moved {inches}."
      do:
        - {when: inches, set: {dug-in: no, smoked: no}}
        - when: inches > pace + 3 + 6 * ride-the-storm and not marching
          set: {winded: yes, breathless: recovery}
          say: "{unit} was winded."
        - set: {moved: "max(moved, inches)"}   # it may have left a wreck

    take-aboard:
      phase: movement
      when: transport
      often: yes
      text: "House rule: one unit of up to 12 models boards, in place of its move."
      target: friend
      range: 2
      asks:
        began-inside: {name: It began the battle inside, type: flag, when: turn = 1}
      needs:
        - {that: not carrying, else: "{unit} is carrying {carrying}."}
        - {that: not (other(vehicle) or other(monster)), else: A transport takes no vehicle or monster.}
        - {that: other(models-left) <= 12, else: "{other} has more than 12 models."}
        - &target-outside {that: not other(inside), else: "{other} is inside a transport."}
        - &free-to-move {that: not other(has-moved), else: "{other} has no move left this turn."}
      do:
        - {when: began-inside, say: "{other} began the battle inside {unit}."}
        - {when: not began-inside, say: "{other} boarded {unit}."}
        - set: {carrying: yes}
        - {for: target, set: {inside: yes, held: not began-inside, dug-in: no, smoked: no}}

    set-down:
      phase: movement
      when: transport
      often: yes
      text: 'House rule: its passengers leave within 2", in place of their move.'
      target: friend
      needs:
        - {that: carrying, else: "{unit} is empty."}
        - {that: carries, else: "{unit} is carrying {carrying}, not {other}."}
        - *free-to-move
      say: "{unit} set {other} down."
      do:
        - set: {carrying: no}
        - {for: target, set: {inside: no, held: yes, moved: 1, dug-in: no}}

    attack:
      name: Shoot
      phase: attack
      text: Every living model fires at one enemy unit.
      target: enemy
      asks:
        distance: {}
        cover: {name: Target's cover}
      needs:
        - *outside
        - *target-outside
        - &not-hushed {that: not hushed, else: "{unit} cannot shoot this turn."}
        - &steady {that: not double-timed or running, else: "{unit} double-timed, and cannot fire."}
        - {that: declared or not given(declare), else: "The target that {unit} declared is gone, and its shot is lost."}
        - {that: not declared or among(declared), else: "{unit} declared its shot at {declared}."}
      dice:
        cover: '"good" if shelter >= 2 else "bad" if shelter else "none"'
      do:
        - {attack: yes, weapons: not double-timed or weapon is charging}
        - {when: reckless, set: {winded: yes, breathless: recovery}, say: "{unit} was winded."}

    declare:
      name: Declare target
      phase: attack
      text: It can then shoot at no other, even if this one falls first. If you declare aloud, leave this out.
      target: enemy
      needs:
        - {that: not army(has-shot), else: Its army has begun to shoot.}
        - {that: not given(smoke), else: "{unit} made smoke in place of shooting."}
        - *outside
        - *target-outside
        - *not-hushed
        - *steady
      say: "{unit} declared its shot at {other}."
      do: {set: {declared: yes}}

    pin:
      name: Be pinned
      phase: attack
      reaction: yes
      text: Against the shots at it, it counts as planted. Its own fire gains nothing. Every stat is 1 worse next turn.
      needs: *outside
      say: "{unit} was pinned."
      do: {set: {pinned: yes}}

    blast:
      name: Storm blast
      phase: storm
      often: yes
      text: "Each model under the blast takes a hit of Power 12 (house: with no roll to hit, and no cover)."
      asks:
        caught: {name: Models under it, min: 1, max: 400}
        same-blast: {name: The last blast caught it too, type: flag, when: blasts}
      needs:
        - *outside
        - {that: caught <= models-left, else: "{unit} has only {models-left} [model|models]."}
        - {that: same-blast or blasts < 3, else: All three blasts have landed this turn.}
      say: "A blast of the storm caught {caught} [model|models] of {unit}."
      do:
        - set: {blasts: blasts + (not same-blast)}
        - hits: {power: 12, sure-hits: caught}

    # The Orders, and then the Abilities. Each has the name, the reminder and the uses of the ability with its id.
    take-aim:
      <<: &order
        ability: yes
        phase: organization
        test: morale-test
        target: friend
        linked: other(chain-of-command)
        needs: &relayed {that: not linked or other(troops), else: Chain of Command reaches only a Troops unit.}
      range: 24
      do: {for: target, set: {aiming: yes}, say: "{unit} took aim."}
    dig-in:
      <<: *order
      range: 24
      needs: [*relayed, {that: not other(vehicle), else: A vehicle cannot dig in.}]
      do: {for: target, set: {dug-in: yes}, say: "{unit} dug in."}
    forced-march:
      <<: *order
      range: 24
      do: {for: target, set: {marching: yes}, say: "{unit} made ready to march."}
    stand-fast:
      <<: *order
      range: 12
      do: {for: target, set: {winded: no, breathless: 0, stunned: no, was-stunned: 0}, say: "{unit} stood fast."}
    processional:
      <<: *order
      range: 18
      do: {for: target, set: {processing: yes}, say: "{unit} joined the procession."}
    reprise:
      <<: *order
      range: 12
      do: {for: target, heal: d3}
    run-them-down:
      <<: *order
      range: 18
      do: {for: target, set: {running: yes}, say: "{unit} made ready to fire on the run."}
    empty-the-belts:
      <<: *order
      range: 12
      do: {for: target, set: {reckless: yes}, say: "{unit} held nothing back."}
    more-behind:
      <<: *order
      range: 18
      needs: {that: other(troops), else: "{other} is not a Troops unit."}
      do: {for: target, heal: "min(d6, models - models-left) * wounds"}

    fire-mission:
      <<: &ability {ability: yes, phase: organization, test: morale-test}
      target: enemy
      needs: *target-outside
      do: {for: target, name: hits, roll: d6, hits: {power: 12, sure-hits: roll}}
    spotter:
      <<: *ability
      target: enemy
      range: 36
      do: {for: target, set: {spotted: yes}, say: "{unit} was spotted."}
    field-repair:
      <<: *ability
      target: friend
      range: 3
      needs: {that: other(vehicle), else: "{other} is not a vehicle."}
      do: {for: target, heal: d3}
    fade:
      <<: *ability
      needs: *outside
      do: {set: {moved: 1, held: yes, dug-in: no}, say: "{unit} faded, and was set down elsewhere."}
    call-the-storm:
      <<: *ability
      asks:
        calls: {name: Weather, choices: [clear, rain, cold, heat, windstorm, thunderstorm, fog]}
      do:
        - {set: {weather: calls}, say: "The weather turned to {weather}."}
        - {name: Fog level, when: weather is fog and not fog, roll: d3, set: {fog: roll}}
        - *heat-told
        - *heat-marked
    smoke:
      ability: yes
      phase: attack
      takes: attack
      say: "{unit} made smoke."
      do: {set: {smoked: yes}}

    jam-signals:
      <<: &challenge {ability: yes, phase: organization, test: clash, target: enemy}
      range: 36
      do: {for: target, set: {jammed: yes}, say: "{unit} was jammed."}
    dirge:
      <<: *challenge
      range: 24
      do: {for: target, set: {held: yes}, say: "{unit} was rooted to the spot."}
    beckon:
      <<: *challenge
      range: 24
      needs: *target-outside
      do: {for: target, set: {beckoned: yes, dug-in: no}, say: '{unit} was drawn up to 6" toward {other}.'}
    hush:
      <<: *challenge
      range: 18
      do: {for: target, set: {hushed: yes}, say: "The guns of {unit} fell silent."}
    war-howl:
      <<: *challenge
      range: 18
      do: {for: target, set: {stunned: yes}, say: "{unit} was stunned."}
    skyfire:
      <<: *challenge
      range: 24
      needs: *target-outside
      do: {for: target, name: hits, roll: d3, hits: {power: 13, sure-hits: roll}}
      otherwise:
        - {when: inside, say: "{unit} was safe inside its transport."}
        - {when: not inside, hits: {power: 13, sure-hits: 1}}

  after-loss:
    - for: friends
      when: other(carries)
      set: {inside: no, stunned: yes, moved: 1, dug-in: no}
      say: "{unit} was set down, stunned."
