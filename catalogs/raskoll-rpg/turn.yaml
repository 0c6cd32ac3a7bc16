# A fight at the table. The round is the author's. What status and Corruption do is ours: see reference.yaml.
turn:
  name: Round

  counters:
    place: {name: Place in Initiative, min: 0}
    bleeding: {type: flag}
    confused: {type: flag}
    prone: {type: flag}
    corruption: {min: 0, max: 10}
    riposted: {name: Riposte used, type: flag, when: riposte}
    missed-by: {name: May riposte at, units: yes, when: riposte, expires: action}

  dice:
    skill: skill - 2 * confused
    dn: dn - 2 * prone

  phases:
    initiative:
      when: turn = 1
      do: {for: everyone, roll-off: 1d10 + wit, set: {place: roll}}
    actions:
      by: rank
      rank: place
      text: In order of Initiative, each takes one Major Action and a minor one.
    status:
      name: Status and Corruption
      do:
        - {for: everyone, when: bleeding, say: "{unit} bled.", hurt: 1}
        - {for: everyone, when: corruption >= 10, say: "The nanites overcame {unit}.", hurt: left}

  orders:
    attack:
      phase: actions
      takes: Major Action
      text: "A distance of 0 is melee. House rule: a Special attack that hurts gives 1 Corruption."
      target: enemy
      asks:
        distance: {}
      needs:
        that: ranged or special or not distance or northern-fury and turn = 1
        else: "{unit} fights in melee, and must move there first."
      do:
        - attack: yes
        - &opening {for: target, set: {missed-by: not (lost or riposted or other(ranged) or other(special))}}
        - &nanites
          for: target
          when: lost and left and other(special)
          set: {corruption: corruption + 1}
          say: "The Corruption of {unit} rose to {corruption}."
    move: {phase: actions, takes: Major Action, text: A Major Action., say: "{unit} moved."}
    act:
      name: Other action
      phase: actions
      takes: Major Action
      text: Any other Major Action, or none.
      say: "{unit} took some other action."
    healing-swarm:
      ability: yes
      phase: actions
      takes: Major Action
      target: friend-or-self
      needs: {that: other(left) < other(full), else: "{other} is unhurt."}
      do:
        - {for: target, heal: 1d6 + other(sync)}
        - {for: target, set: {corruption: corruption + 1}, say: "The Corruption of {unit} rose to {corruption}."}
    recover:
      phase: actions
      takes: minor action
      text: "House rule: a minor action ends one status."
      asks:
        status: &status {choices: [bleeding, confused, prone]}
      needs:
        - {that: bleeding or confused or prone, else: "{unit} has no status to end."}
        - that: bleeding if status is bleeding else confused if status is confused else prone
          else: "{unit} is not {status}."
      say: "{unit} was no longer {status}."
      do:
        set:
          bleeding: bleeding and status is not bleeding
          confused: confused and status is not confused
          prone: prone and status is not prone
    riposte:
      ability: yes
      target: enemy
      needs:
        - {that: not riposted, else: "{unit} has used its Riposte."}
        - {that: missed-by, else: "No melee attack has just missed {unit}."}
        - {that: among(missed-by), else: "It was {missed-by} that missed {unit}, not {other}."}
      say: "{unit} riposted at {other}."
      do: [{set: {riposted: yes, missed-by: no}}, {attack: yes}, *opening, *nanites]
    suffer:
      name: Suffer a status
      often: yes
      text: "From a critical success, or from the story (house: what each status does)."
      asks: {status: *status}
      needs: {that: not (unmovable and status is prone), else: "{unit} cannot be knocked prone."}
      say: "{unit} was {status}."
      do:
        set:
          bleeding: bleeding or status is bleeding
          confused: confused or status is confused
          prone: prone or status is prone
    corrupt:
      name: Take Corruption
      often: yes
      text: "From nanites in the surroundings (house: with 10, it is out)."
      asks:
        points: {default: 1, min: 1, max: 10}
      say: "{unit} took {points} Corruption."
      do: {set: {corruption: corruption + points}}
