abilities:
  hq:
    name: HQ
    reminder: The battle is lost when every HQ unit is gone.
    origin: ruling
  no-melee-counter:
    name: No Melee Counter
    reminder: Cannot counter infantry, scouts or constructs.

  analyze:
    cost: 10
    reminder: "Action: learn the specials of a unit within 5. Free against an attacker."
  backstab:
    cost: 15
    reminder: +3 Attack against a unit that is also in melee with an ally.
  barrage:
    cost: 2
    limited: yes
    only-for: archer
    reminder: "Action: attack at −2, up to 6 squares. No counter."
  blizzard:
    cost: 10
    limited: yes
    reminder: Range 4. Attacks every unit within 2 of the spot, allies too. No counter.
  cavalry:
    cost: 15
    add: {move: 2}
    effects: {when: mage, add: {range: -1}}
    not-for: scout
    excludes: fleet
    price-note: It pays for speed, most of whose use takes a map.
    reminder: +2 Move. In difficult terrain its Move is 1.
    text: +2 Move, but Move 1 in difficult terrain. A mage has −1 Range.
    ruling: A unit cannot have both Cavalry and Fleet.
  construct:
    cost: 30
    limited: yes
    reminder: Make an Astral Construct before battle, or within 5 squares with a whole turn.
  critical:
    cost: 15 if archer or mage or scout else 45
    reminder: Double damage on a roll of 6.
  crystal-shower:
    cost: 20 if archer or mage or scout else 35
    limited: yes
    reminder: Attack one unit at +2, range 4. No counter.
  evade:
    cost: 15 if archer or mage or scout else 45
    reminder: Ignores a blow one time in five (1 or 2 on a d10).
  expedience:
    cost: 5
    reminder: May spend its action on a second move.
  feather-step:
    cost: 10
    reminder: Difficult terrain does not slow it.
  fire-blast:
    cost: 10
    limited: yes
    reminder: Range 4. Attacks every unit within 2 of the spot, allies too. No counter.
  first-strike:
    cost: 10
    reminder: Its attack lands before the counter does.
  fleet:
    cost: 15
    add: {move: 2}
    effects: {when: mage, add: {range: -1}}
    not-for: scout
    price-note: It pays for speed, most of whose use takes a map.
    reminder: +2 Move. It moves 1 less in forest, and 2 less in mountains.
    text: +2 Move; −1 in forest, −2 in mountains. A mage has −1 Range.
  galvanize:
    cost: 60
    reminder: "Action: each unit beside it (not diagonally) that has acted takes another turn."
  heal:
    cost: 30 if archer or mage or scout else 90
    limited: yes
    reminder: "Action: it or a unit within 3 regains half its full Numbers."
  heavy-armor:
    cost: 105
    add: {move: -1}
    not-for: [archer, mage, scout]
    excludes: [fleet, first-strike, stealth]
    reminder: Takes half damage. −1 Move. Counters only after the attack has landed.
  inspiration:
    cost: 50
    reminder: Allies within 3 share the leader's Attack bonus.
  lightning-strike:
    cost: 20 if archer or mage or scout else 40
    limited: yes
    reminder: Attack one unit at +2, range 5. No counter.
  phalanx:
    cost: 20
    add: {range: 1}
    only-for: infantry
    reminder: +1 Range. Its attacks are still melee, and shorter arms cannot counter.
  recovery:
    cost: 40 if archer or mage or scout else 120
    reminder: Regains a tenth of its full Numbers at the end of each of its turns.
  stealth:
    cost: 10
    price-note: It pays for moving unseen, which takes a map.
    reminder: Hidden until it acts or a turn ends within 2 of an enemy. From hiding it has Backstab (+3) and First Strike.
  swim:
    cost: 5
    only-for: [infantry, scout, astral-construct]
    reminder: Crosses water at its full Move.
  teleport:
    cost: 20
    limited: yes
    reminder: "Action: go to any open square, lose d6 × 10 Numbers, and miss the next round."
  wings:
    cost: 10
    price-note: It pays for crossing terrain, which takes a map.
    add: {move: 1}
    reminder: +1 Move. Difficult terrain does not slow it.
