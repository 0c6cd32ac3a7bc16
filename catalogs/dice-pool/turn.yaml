# A battle at the table. The round and its nine orders are the author's; reference.yaml has our rulings.
turn:
  name: Round

  counters:
    order:
      choices: [none, engage, fire, assault, maneuver, take, hold, patrol, melee, overwatch]
      expires: turn
    score: {name: Initiative, min: 0, expires: turn}
    entrenched: {}
    saved: {name: Veterancy saved, min: 0, when: veterancy}
    hurry: {name: Veterancy on Initiative, min: 0, when: veterancy, expires: turn}
    struck: {name: Has attacked, type: flag, expires: turn}

  values:
    allowance: >-
      speed if order is engage or order is assault else 1.5 * speed if order is maneuver
      else speed / 2 if order is fire or order is patrol else 0
    shoots: order is engage or order is fire or order is patrol or order is overwatch
    fights: order is engage or order is assault or order is patrol or order is melee
    reach: (1.5 * range if order is overwatch else range) if shoots else 0
    in-reach: distance <= reach and (fights or shoots and range)
    tied: score = other(score) and other(in-reach) and not other(struck)

  phases:
    orders:
      by: both
      text: Give each unit one order. Linked units may share one.
      do:
        - for: everyone
          when: veterancy
          set: {saved: saved + veterancy * models-left}
          say: "{unit} had {saved} Veterancy [die|dice] to hand."
    initiative:
      do: {for: everyone, roll: (initiative + hurry)d6, set: {score: roll}}
    actions:
      by: both
      rank: score
      text: The lowest Initiative acts first, and any unit with a higher one may interrupt.
      do: {for: everyone, when: order is take or order is hold, say: "{unit} dug in: +{entrenched} Soak."}

  orders:
    engage:
      <<: &order {phase: orders, takes: order, repeats: no, linked: 199}
      text: Move its Speed, and shoot or fight.
      say: "{unit} was ordered to Engage."
      do: {set: {order: engage}}
    fire:
      <<: *order
      text: Move half its Speed, and shoot.
      needs: &has-range {that: range, else: "{unit} has no ranged attack."}
      say: "{unit} was ordered to Fire."
      do: {set: {order: fire}}
    assault:
      <<: *order
      text: Move its Speed, and fight with 1 more Accuracy die a member.
      say: "{unit} was ordered to Assault."
      do: {set: {order: assault}}
    maneuver:
      <<: *order
      text: Move one and a half times its Speed.
      say: "{unit} was ordered to Maneuver."
      do: {set: {order: maneuver}}
    take:
      <<: *order
      text: Entrench, for 1 more Soak die a member.
      say: "{unit} was ordered to Take its ground."
      do: {set: {order: take, entrenched: "min(soak, max(entrenched, 1))"}}
    hold:
      <<: *order
      text: "Dig deeper, for 1 more Soak die a member, up to its own Soak. Our ruling: it does not repeat."
      needs: {that: entrenched, else: "{unit} is not entrenched. It must Take its ground first."}
      say: "{unit} was ordered to Hold."
      do: {set: {order: hold, entrenched: "min(soak, entrenched + 1)"}}
    patrol:
      <<: *order
      repeats: yes
      text: Move half its Speed, and shoot or fight.
      needs: {that: last(engage) or last(patrol), else: Patrol can only follow Engage or Patrol.}
      say: "{unit} was ordered to Patrol."
      do: {set: {order: patrol}}
    melee:
      <<: *order
      repeats: yes
      text: Fight hand to hand where it stands.
      say: "{unit} was ordered to Melee."
      do: {set: {order: melee}}
    overwatch:
      <<: *order
      repeats: yes
      text: Stand, and shoot at one and a half times its Range.
      needs: *has-range
      say: "{unit} was ordered to Overwatch."
      do: {set: {order: overwatch}}

    hasten:
      name: Spend on Initiative
      phase: orders
      when: veterancy
      text: Add saved Veterancy dice to this round's Initiative.
      asks:
        initiative-dice: {name: Dice, min: 1, max: 500}
      spend: {saved: initiative-dice}
      say: "{unit} put {initiative-dice} of its Veterancy dice to Initiative."
      do: {set: {hurry: initiative-dice}}

    move:
      phase: actions
      text: "As far as its order allows. Our ruling: it leaves its entrenchment."
      shows: 'It can move {allowance}" under {order}.'
      asks:
        inches: {type: decimal, min: 0, max: 1000, suffix: '"'}
      needs:
        - &has-order {that: order is not none, else: "{unit} has no order this round."}
        - {that: allowance, else: "{unit} cannot move under {order}."}
        - {that: inches <= allowance, else: '{unit} can move at most {allowance}" under {order}.'}
      say: "{unit} moved {inches}."
      do: {when: inches and entrenched, set: {entrenched: 0}, say: "{unit} left its entrenchment."}

    attack:
      phase: actions
      text: "A distance of 0 is melee. Our ruling: Veterancy dice are named now, and are then used up."
      shows: 'It reaches {reach}" under {order}.'
      target: enemy
      asks:
        distance: {}
        accuracy-dice: {name: Dice on Accuracy, when: saved, <<: &dice {default: 0, min: 0, max: 500}}
        damage-dice: {name: Dice on Damage, when: saved, <<: *dice}
        soak-dice: {name: "Target's on Soak", when: other(saved), <<: *dice}
        morale-dice: {name: "Target's on Morale", when: other(saved), <<: *dice}
      needs:
        - *has-order
        - {that: not struck, else: "{unit} has already attacked this round."}
        - {that: fights or shoots, else: "{unit} cannot attack under {order}."}
        - {that: in-reach, else: '{unit} reaches {reach}" under {order}, not {distance}.'}
        - {that: soak-dice + morale-dice <= other(saved), else: "{other} has only {other(saved)} Veterancy [die|dice]."}
      spend: {saved: accuracy-dice + damage-dice}
      dice:
        range: reach
        assault: 0
        accuracy: accuracy + (order is assault and not distance)
        veterancy: 0   # it is saved up, and not spent on one pool in every round
        spend: accuracy
        more-accuracy: accuracy-dice * attacking
        more-damage: damage-dice * attacking
        more-soak: soak-dice * (not attacking)
        more-morale: morale-dice * (not attacking)
      do:
        - {for: target, set: {saved: saved - soak-dice - morale-dice}}
        - {when: tied, say: "{other} had the same Initiative, and struck at the same moment."}
        - {attack: yes, together: tied}
        - {for: target, when: other(tied), set: {struck: yes}}
        - set: {struck: yes}
