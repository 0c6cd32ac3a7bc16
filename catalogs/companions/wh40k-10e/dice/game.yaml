# The attack sequence of Warhammer 40,000, 10th edition, from the community's transcriptions.
name: Warhammer 40,000, 10th edition

stats:
  models: {default: 1}
  wounds: {short: W, default: 1}
  toughness: {short: T, min: 1}
  armor: {name: Save, short: Sv, default: 7, min: 1, suffix: +}
  invulnerable: {name: Invulnerable save, short: Inv, default: 0, suffix: +}
  invulnerable-shooting: {name: Invulnerable save against shooting, default: 0, suffix: +}
  invulnerable-melee: {name: Invulnerable save in melee, default: 0, suffix: +}
  feel-no-pain: {name: Feel No Pain, short: FNP, default: 0, suffix: +}
  stealth: {type: flag}
  # What abilities do to the attacks that are made against it.
  be-hit-shooting: {name: to be hit by shooting, default: 0}
  be-hit-melee: {name: to be hit in melee, default: 0}
  be-wounded-shooting: {name: to be wounded by shooting, default: 0}
  be-wounded-melee: {name: to be wounded in melee, default: 0}
  be-wounded-stronger: {name: to be wounded by a Strength above its Toughness, default: 0}
  damage-taken: {name: Damage from each attack, default: 0}

weapon-stats:
  in-melee: {name: Melee weapon, type: flag}
  range: {default: 0, suffix: ″}
  attacks: {type: text}
  skill: {default: 7, min: 1, suffix: +}
  strength: {type: text}  # our ruling: dice are rolled with each roll to wound
  ap: {name: AP, default: 0, max: 0}
  damage: {type: text}
  # Keywords. One with a number holds that number.
  anti: {default: 0, suffix: +}
  blast: {default: 0}
  devastating-wounds: {type: flag}
  extra-attacks: {type: flag}
  heavy: {type: flag}
  ignores-cover: {type: flag}
  lance: {type: flag}
  lethal-hits: {type: flag}
  melta: {type: text}
  pistol: {type: flag}
  rapid-fire: {type: text}
  sustained-hits: {type: text}
  torrent: {type: flag}
  twin-linked: {name: Twin-linked, type: flag}
  # What its bearer's abilities do for it.
  hit-bonus: {name: to hit, default: 0}
  wound-bonus: {name: to wound, default: 0}
  critical-hit: {name: Critical hits on, default: 0, suffix: +}
  reroll-hit-ones: {name: Re-roll hits of 1, type: flag}
  reroll-failed-hits: {name: Re-roll failed hits, type: flag}
  reroll-wound-ones: {name: Re-roll wounds of 1, type: flag}
  reroll-failed-wounds: {name: Re-roll failed wounds, type: flag}
  attacks-bonus: {name: Attacks, default: 0}
  strength-bonus: {name: Strength, default: 0}
  ap-bonus: {name: armour penetration, default: 0}
  damage-bonus: {name: Damage, default: 0}

duel:
  models: models
  wounds: wounds
  keywords: [monster, vehicle]
  whole-unit: {stealth: all}
  needs-unit: yes
  phases: phase  # our ruling: in a duel, a side shoots and then fights in each of its turns

  settings:
    phase: {choices: [shooting, melee]}
    distance:
      type: decimal
      min: 0
      max: 200
      suffix: ″
      zero: Over half range
      text: Until you set one, every weapon is in range and none is within half, so Melta and Rapid Fire add nothing.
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
    shooting: phase is shooting
    within-half-range: shooting and 0 < distance <= range / 2
    in-cover: shooting and cover and not ignores-cover
    cover-bonus: in-cover and not (armor <= 3 and ap - ap-bonus = 0)
    be-hit: enemy(be-hit-shooting) if shooting else enemy(be-hit-melee)
    be-wounded: enemy(be-wounded-shooting) if shooting else enemy(be-wounded-melee)
    hit-modifiers: >-
      hit + hit-bonus + be-hit + (heavy and stationary and shooting) - (shooting and enemy(stealth))
    wound-modifiers: >-
      wound + wound-bonus + be-wounded + (lance and charged)
      + (enemy(be-wounded-stronger) if full-strength > enemy(toughness) else 0)
    hit-re-roll: >-
      reroll-hits is failed or reroll-failed-hits or (reroll-hits is ones or reroll-hit-ones) and roll = 1
    wound-re-roll: >-
      twin-linked or reroll-wounds is failed or reroll-failed-wounds
      or (reroll-wounds is ones or reroll-wound-ones) and roll = 1
    full-strength: strength + strength-bonus
    more-damage: damage-bonus + enemy(damage-taken)
    strength-against-toughness:
      - {when: full-strength >= 2 * enemy(toughness), value: 2}
      - {when: full-strength > enemy(toughness), value: 3}
      - {when: full-strength = enemy(toughness), value: 4}
      - {when: 2 * full-strength <= enemy(toughness), value: 6}
      - 5
    phase-invulnerable: invulnerable-shooting if shooting else invulnerable-melee
    invulnerable-save:
      - {when: invulnerable and phase-invulnerable, value: "min(invulnerable, phase-invulnerable)"}
      - "max(invulnerable, phase-invulnerable)"

  attack:
    when: not in-melee and distance <= range if shooting else in-melee
    one-of: in-melee and not extra-attacks
    either: pistol and not (monster or vehicle)
    attacks-each: >-
      attacks + attacks-bonus + (rapid-fire if within-half-range else 0) + blast * (enemy(models-left) // 5)
    steps:
      - name: To hit
        when: not torrent
        roll: d6
        modifier: hit-modifiers
        cap: ±1
        at-least: skill
        fumble: 1
        critical: critical-hit if critical-hit else 6
        re-roll: hit-re-roll
        on-critical:
          - {name: Sustained Hits, when: sustained-hits, extra: sustained-hits}
          - {name: Lethal Hits, when: lethal-hits, skip: To wound}
      - name: To wound
        roll: d6
        modifier: wound-modifiers
        cap: ±1
        at-least: strength-against-toughness
        fumble: 1
        critical: anti if anti else 6
        re-roll: wound-re-roll
        on-critical: {name: Devastating Wounds, when: devastating-wounds, skip: Save, last: yes}
      - name: Save
        save: yes
        roll: d6 + ap - ap-bonus
        modifier: save + cover-bonus
        cap: +1
        at-least: armor
        or-unmodified: invulnerable-save
        fumble: 1
    damage: >-
      max(1, damage + more-damage + (melta if within-half-range else 0)) if more-damage < 0
      else damage + more-damage + (melta if within-half-range else 0)
    each-point: {name: Feel No Pain, when: feel-no-pain, roll: d6, at-least: feel-no-pain}
