# The attack sequence of Age of Sigmar, 4th edition, from the community's transcriptions.
name: Age of Sigmar, 4th edition

stats:
  models: {default: 1}
  health: {short: H, default: 1}
  armor: {name: Save, short: Sv, default: 7, min: 1, suffix: +}
  ward: {short: Wd, default: 0, suffix: +}
  champion: {type: flag}
  # What abilities do to the attacks that are made against it.
  be-hit-shooting: {name: to be hit by shooting, default: 0}
  be-hit-melee: {name: to be hit in melee, default: 0}
  be-wounded-shooting: {name: to be wounded by shooting, default: 0}
  be-wounded-melee: {name: to be wounded in melee, default: 0}
  rend-taken-shooting: {name: Rend from shooting, default: 0}
  rend-taken-melee: {name: Rend in melee, default: 0}
  save-bonus: {name: to save, default: 0}
  unmodified-save: {name: Ignores modifiers to its save, type: flag}

weapon-stats:
  in-melee: {name: Melee weapon, type: flag}
  range: {default: 0, suffix: ″}
  attacks: {type: text}
  skill: {name: Hit, default: 7, min: 1, suffix: +}
  to-wound: {name: Wound, default: 7, min: 1, suffix: +}
  rend: {default: 0, min: 0}
  damage: {type: text}
  # Abilities. One with a number holds that number.
  anti: {name: Rend by Anti, default: 0}
  anti-charge: {name: Rend against a charge, default: 0}
  charge: {name: Damage on a charge, default: 0}
  companion: {type: flag}
  crit-auto-wound: {name: Crit (Auto-wound), type: flag}
  crit-mortal: {name: Crit (Mortal), type: flag}
  crit-two-hits: {name: Crit (2 Hits), type: flag}
  # What its bearer's abilities do for it.
  hit-bonus: {name: to hit, default: 0}
  wound-bonus: {name: to wound, default: 0}
  critical-hit: {name: Critical hits on, default: 0, suffix: +}
  attacks-bonus: {name: Attacks, default: 0}
  rend-bonus: {name: Rend, default: 0}
  damage-bonus: {name: Damage, default: 0}

duel:
  models: models
  wounds: health
  keywords: [fly]
  needs-unit: yes
  phases: phase  # our ruling: in a duel, a side shoots and then fights in each of its turns

  settings:
    phase: {choices: [shooting, melee]}
    distance:
      type: decimal
      min: 0
      max: 200
      suffix: ″
      zero: In range
      text: Until you set one, every weapon is in range.
    cover: {type: flag}
    stationary: {type: flag}
    charged: {type: flag}
    target-charged: {type: flag}
    hit: {name: To hit, min: -6, max: 6}
    wound: {name: To wound, min: -6, max: 6}
    save: {name: To save, min: -6, max: 6}
    reroll-hits: {name: Re-roll hits, choices: [none, ones, failed]}
    reroll-wounds: {name: Re-roll wounds, choices: [none, ones, failed]}

  values:
    in-cover: cover and not target-charged and not enemy(fly)
    # A Companion takes penalties, but no bonuses.
    hit-modifiers: (min(hit, 0) if companion else hit) + hit-bonus + be-hit - in-cover
    wound-modifiers: (min(wound, 0) if companion else wound) + wound-bonus + be-wounded
    be-hit: enemy(be-hit-melee) if in-melee else enemy(be-hit-shooting)
    be-wounded: enemy(be-wounded-melee) if in-melee else enemy(be-wounded-shooting)
    full-rend: >-
      max(0, rend + rend-bonus + anti + (anti-charge if target-charged else 0)
      + (rend-taken-melee if in-melee else rend-taken-shooting))

  attack:
    when: not in-melee and distance <= range if phase is shooting else in-melee
    attacks-each: attacks + attacks-bonus + (champion and not companion)
    steps:
      - name: To hit
        roll: d6
        modifier: hit-modifiers
        cap: ±1
        at-least: skill
        fumble: 1
        critical: critical-hit if critical-hit else 6
        re-roll: reroll-hits is failed or reroll-hits is ones and roll = 1
        best-critical: yes
        on-critical:
          - {name: Crit (2 Hits), when: crit-two-hits, extra: 1}
          - {name: Crit (Auto-wound), when: crit-auto-wound, skip: To wound}
          - {name: Crit (Mortal), when: crit-mortal, skip: [To wound, Save]}
      - name: To wound
        roll: d6
        modifier: wound-modifiers
        cap: ±1
        at-least: to-wound
        fumble: 1
        re-roll: reroll-wounds is failed or reroll-wounds is ones and roll = 1
      - name: Save
        save: yes
        roll: d6
        modifier: 0 if unmodified-save else save + save-bonus - full-rend
        cap: +1
        at-least: armor
        fumble: 1
    damage: damage + damage-bonus + (charge if charged else 0)
    excess: spills
    each-point: {name: Ward, when: ward, roll: d6, at-least: ward}
