# yaml-language-server: $schema=schema.json
#
# A game of hit, wound and save. Change anything, save, and an open Army Builder follows along.
format: 1
name: $name
about: Three rolls for each attack, with Strength against Toughness from a table.
currencies: {points: 750}

stats:  # the value under "none" prints as a dash
  models: {default: 1, min: 1}
  skill: {default: 4, suffix: +, text: The roll that it needs to hit.}
  toughness: {default: 3}
  wounds: {default: 1, text: Of each model.}
  armor: {default: 7, none: 7, suffix: +, text: The roll that it needs to save.}
  ward: {default: 0, none: 0, suffix: +, text: A save that nothing modifies.}
weapon-stats:
  range: {default: 1, suffix: ″}
  shots: {type: text, default: 1, text: "A number or dice, rolled for each one that is carried."}
  strength: {default: 3}
  ap: {name: AP, default: 0, text: Taken from the target's save.}
  damage: {type: text, default: 1}

slots:
  leaders: {min: 1, max: 2}
  troops: {min: 1}
  support: {max: 40%}

duel:
  models: models
  wounds: wounds
  settings:
    distance: {default: 12, min: 1, max: 72, suffix: ″}
  conditions:
    moved: {type: flag}
    in-cover: {type: flag}
  tables:
    wound-chart:
      row: strength
      column: enemy(toughness)
      columns: [2, 3, 4, 5, 6, 8]  # each stands for all up to the next
      rows:
        2: [4, 5, 6, 6, -, -]
        3: [3, 4, 5, 6, 6, -]
        4: [2, 3, 4, 5, 6, -]
        5: [2, 2, 3, 4, 5, 6]
        6: [2, 2, 2, 3, 4, 6]
        8: [2, 2, 2, 2, 2, 4]
  attack:
    when: distance <= range
    attacks-each: shots
    steps:
      - name: To hit
        roll: d6
        modifier: accurate - (heavy and moved) - enemy(in-cover)
        cap: ±1
        at-least: skill
        fumble: 1
        critical: 6
        on-critical: {name: Burst, when: burst, extra: burst}
      - {name: To wound, roll: d6, at-least: wound-chart}
      - {name: Save, save: yes, roll: d6 - ap, at-least: armor, or-unmodified: ward, fumble: 1}
    damage: damage

weapons:
  rifle: {stats: {range: 24}}
  repeater: {cost: 15, stats: {range: 18, shots: 3, strength: 4}, keywords: [Burst(1)]}
  launcher:  # a model uses the mode that does more to its target
    cost: 45
    stats: {range: 48}
    keywords: [heavy]
    modes:
      shrapnel: {stats: {shots: d6}}
      piercing: {stats: {strength: 8, ap: 2, damage: d6}, keywords: [accurate]}

units:
  colonel:
    slot: leaders
    cost: 40
    stats: {skill: 3, wounds: 4, armor: 4, ward: 5}
    has: repeater
    may-lead: troops
  riflemen:
    slot: troops
    cost: 75
    stats: {models: 10, armor: 5}
    has: {rifle: models}
    options:
      special: {choose: 0-2, each: {replaces: rifle, max: 2}, options: [repeater, launcher]}
  ironclads:
    slot: troops
    cost: 145
    stats: {models: 5, skill: 3, toughness: 4, wounds: 2, armor: 3}
    has: {repeater: models}
  landship:
    slot: support
    cost: 280
    stats: {toughness: 8, wounds: 10, armor: 3}
    has: {launcher: 2, repeater: 1}

card:
  emblem: tank
  tracks:
    wounds: {boxes: models * wounds}

reference:
  shooting:
    on-card: yes
    steps:
      - Roll a die for each shot. It hits on Skill or more. Accurate is +1, cover is −1, and Heavy after moving is −1, to at most ±1 in all.
      - A 1 always misses. A 6 always hits, and gives as many more hits as the weapon has Burst.
      - Roll to wound on the chart. The target saves on its Armor, less AP, or on its Ward.
      - Damage beyond one model's wounds is lost.
  wound-chart:
    on-card: yes
    table:
      - [Strength, T2, T3, T4, T5, T6–7, T8+]
      - [2, 4+, 5+, 6+, 6+, –, –]
      - [3, 3+, 4+, 5+, 6+, 6+, –]
      - [4, 2+, 3+, 4+, 5+, 6+, –]
      - [5, 2+, 2+, 3+, 4+, 5+, 6+]
      - [6–7, 2+, 2+, 2+, 3+, 4+, 6+]
      - [8+, 2+, 2+, 2+, 2+, 2+, 4+]
