# yaml-language-server: $schema=schema.json
#
# A game of Quality and Defense. Change anything, save, and an open Army Builder follows along.
format: 1
name: $name
about: One roll to hit and one to block, with heroes that join squads.
currencies: {points: 750}

stats:
  models: {default: 1, min: 1}
  quality: {default: 4, suffix: +, text: "The roll that it needs to hit, and to keep its nerve."}
  defense: {default: 5, suffix: +, text: The roll that it needs to block a hit.}
weapon-stats:
  range: {default: 1, suffix: ″}
  attacks: {default: 1, text: For each one that is carried.}

slots:
  heroes: {max: 34% of units}
  squads: {min: 1}
  machines: {max: 1}

duel:
  models: models
  wounds: max(1, tough)  # Tough(3) is three wounds for each model
  settings:
    distance: {default: 12, min: 1, max: 48, suffix: ″}
  conditions:
    in-cover: {type: flag}
  attack:
    when: distance <= range and not shaken
    attacks-each: attacks
    steps:
      - name: To hit
        roll: d6
        at-least: quality
        fumble: 1
        critical: 6
        on-critical: {name: Rending, when: rending, save: -4}
      - {name: Block, save: yes, roll: d6 - pierce + in-cover, at-least: defense, fumble: 1, critical: 6}
    damage: max(1, deadly)  # what is more than one model can take is lost
    each-point: {name: Regeneration, when: regeneration, roll: d6, at-least: 5}
  morale:
    when: left * 2 <= full
    roll: d6
    at-least: quality
    results:
      - {becomes: out, when: left * 4 <= full}
      - {becomes: shaken, recovers: yes}  # it loses its next turn

abilities:
  tough: Each model has this many wounds.
  regeneration: {cost: 28, reminder: Ignores each point of damage on a 5+.}

weapons:
  carbine: {stats: {range: 18}}
  shredder: {cost: 50, stats: {range: 12, attacks: 3}, keywords: [rending]}
  rail-lance: {cost: 55, stats: {range: 30}, keywords: [Pierce(3), Deadly(3)]}

units:
  marshal:
    slot: heroes
    cost: 80
    stats: {quality: 3, defense: 3}
    has: {tough: 3, shredder: 1}
    may-lead: squads
  levy:
    slot: squads
    cost: 145
    stats: {models: 10, quality: 5}
    has: {carbine: models}
    options:
      shredder: {max: 2, replaces: carbine}
  wardens:
    slot: squads
    cost: 130
    stats: {models: 5, quality: 3, defense: 3}
    has: {carbine: models}
    options:
      rail-lance: {replaces: carbine}
  strider:
    slot: machines
    cost: 165
    stats: {defense: 2}
    has: {tough: 6, rail-lance: 2}
    options: [regeneration]

card:
  emblem: crosshair
  tracks:
    wounds: {boxes: "models * max(1, tough)"}

reference:
  fighting:
    on-card: yes
    steps:
      - Roll a die for each attack. It hits on the unit's Quality or more.
      - The target blocks a hit on its Defense or more, less Pierce, plus 1 in cover. A Rending 6 to hit is 4 harder.
      - A 1 always fails and a 6 always succeeds.
      - Each other hit deals 1 damage, or its Deadly. Damage beyond one model's wounds is lost.
      - A unit that is hurt down to half strength rolls its Quality. If it fails it is Shaken and loses a turn. At a quarter of its strength, it flees.
