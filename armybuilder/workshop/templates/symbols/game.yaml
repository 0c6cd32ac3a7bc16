# yaml-language-server: $schema=schema.json
#
# A game of dice with symbols. Change anything, save, and an open Army Builder follows along.
format: 1
name: $name
about: Skyships trade broadsides. Hits and criticals are cancelled by evades.
currencies: {points: 200}

stats:
  guns: {default: 2, text: How many attack dice it rolls.}
  agility: {default: 2, text: How many defense dice it rolls.}
  hull: {default: 3}

slots:
  ships: {min: 2, max: 8}

duel:
  strength: hull
  faces:  # one word for each symbol on a face
    attack-die: [hit, hit, hit hit, crit, eye, eye, blank, blank]
    defense-die: [evade, evade, evade, eye, eye, blank, blank, blank]
  conditions:
    focused: {type: flag}
  attack:
    attacks: guns
    steps:
      - name: Attack
        roll: attack-die
        successes: hit + crit + (eye if focused else 0)
        critical: crit
        re-roll: gunner
        on-critical: {damage: 2}
      # Each success cancels one, and plain hits go before criticals.
      - {name: Defense, save: yes, pool: agility, roll: defense-die, successes: evade + (eye if focused else 0)}

abilities:
  gunner: {cost: 16, reminder: Re-rolls attack dice that show no success.}

units:
  skiff: {slot: ships, cost: 30, stats: {agility: 3}, options: [gunner]}
  corvette: {slot: ships, cost: 48, stats: {guns: 3, hull: 5}, options: [gunner]}
  galleon: {slot: ships, cost: 76, stats: {guns: 4, agility: 1, hull: 10}, options: [gunner]}

card:
  emblem: wings
  tracks:
    hull: {boxes: hull}

reference:
  fighting:
    on-card: yes
    steps:
      - Roll an attack die for each of the ship's Guns. The target rolls a defense die for each point of Agility.
      - A ship that is focused counts its eyes as hits or evades.
      - Each evade cancels a hit or, when none is left, a critical.
      - Each hit that is left deals 1 damage, and each critical 2.
