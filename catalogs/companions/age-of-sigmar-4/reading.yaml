# Where the data keeps what the dice need, and what its common wordings mean. See docs/companions.md.
reading:
  wounds: health
  models:
    Unit:
      columns: {Health: health, Save: {stat: armor, blank: 7}}
    Manifestation:
      columns: {Health: health, Save: {stat: armor, blank: 7}}
  weapons:
    Ranged Weapon:
      columns:
        Rng: range
        Atk: attacks
        Hit: skill
        Wnd: to-wound
        Rnd: {stat: rend, blank: 0}
        Dmg: damage
        Ability: {phrase: keyword}
    Melee Weapon:
      gives: in-melee
      columns:
        Atk: attacks
        Hit: skill
        Wnd: to-wound
        Rnd: {stat: rend, blank: 0}
        Dmg: damage
        Ability: {phrase: keyword}
  modes: {separators: ":"}
  abilities:
    Ability (Passive): Effect
    Ability (Activated): {column: Effect, conditional: yes}
    Ability (Command): {column: Effect, conditional: yes}
    Ability (Spell): {column: Effect, conditional: yes}
    Ability (Prayer): {column: Effect, conditional: yes}
  ignore: [Base Size, Musician, Standard Bearer, Ward Save]

  lowest: [ward, critical-hit]
  summed: >-
    anti, anti-charge, charge, hit-bonus, wound-bonus, attacks-bonus, rend-bonus, damage-bonus, save-bonus,
    be-hit-shooting, be-hit-melee, be-wounded-shooting, be-wounded-melee, rend-taken-shooting, rend-taken-melee

  phrases:
    # A weapon's abilities.
    keyword:
      anti charge +{N} rend: {gives: {anti-charge: N}}
      "(anti|anit) {target} +{N} rend": {gives: {anti: N}}
      charge +{N} damage: {gives: {charge: N}}
      companion: {gives: companion}
      crit 2 hits: {gives: crit-two-hits}
      crit auto wound: {gives: crit-auto-wound}
      crit mortal: {gives: crit-mortal}
      # This is known, and is listed as not modelled.
      shoot in combat: {not-modelled: yes}
    target:
      "{words}": {against: yes}

    category:
      ward {N}+: {gives: {ward: N}}
    title:
      champion: {gives: champion, rare: yes}

    # Prose. A sentence is tried with its ability's name and a colon before it, and then alone.
    sentence:
      "[in addition,] [{condition},] [{condition},] {clause} [{proviso}]":
      "[in addition,] {condition}, [{condition},] {boost} [{proviso}]":
      "[in addition,] {boost} {proviso}":
      "{damaged}, the attacks characteristic of [its] {weapon} is {dice}": {sets: {attacks: N}}
      this ability also affects companion weapons: {lifts: companion}
    damaged:
      while this unit has {N} or more damage points: {hurt: lost}
    weapon:
      "{anything}": {weapon: yes}
    charge:
      "if (it|this unit) (charged|has charged) (this|in the same) turn": {during: charged, says: if it charged}
    condition:
      "{charge}":
      "(while|if) {anything}": {conditional: yes}
      "on a {N}+": {conditional: yes}
      "{duration}":
    proviso:
      "{charge}":
      "(while|if) {anything}": {conditional: yes}
      "{duration}":
    duration:
      "(for the rest of the (phase|turn|battle round|battle)|until the (start|end) of (your next|the) (turn|phase))":
        {conditional: yes}
    clause:
      this unit has ward {N}+: {gives: {ward: N}}
      "{weapons} have {keyword} [and {keyword}]":
      "{roll} for {attacks} [that target {victim}]":
      "{attacks} score critical hits on unmodified hit rolls of {N}+": {gives: {critical-hit: N}}
      add {N} to save rolls for this unit: {gives: {save-bonus: N}}
      "ignore [all] modifiers to save rolls for this unit positive and negative": {gives: unmodified-save}
      "subtract {N} from hit rolls for attacks that target this unit":
        gives: {be-hit-shooting: -N, be-hit-melee: -N}
      subtract {N} from hit rolls for shooting attacks that target this unit: {gives: {be-hit-shooting: -N}}
      subtract {N} from hit rolls for combat attacks that target this unit: {gives: {be-hit-melee: -N}}
      "subtract {N} from wound rolls for attacks that target this unit":
        gives: {be-wounded-shooting: -N, be-wounded-melee: -N}
      subtract {N} from wound rolls for shooting attacks that target this unit: {gives: {be-wounded-shooting: -N}}
      subtract {N} from wound rolls for combat attacks that target this unit: {gives: {be-wounded-melee: -N}}
      "subtract {N} from {their rend} attacks that target this unit":
        gives: {rend-taken-shooting: -N, rend-taken-melee: -N}
      "subtract {N} from {their rend} shooting attacks that target this unit": {gives: {rend-taken-shooting: -N}}
      "subtract {N} from {their rend} combat attacks that target this unit": {gives: {rend-taken-melee: -N}}
    their rend:
      the rend characteristic of weapons used for:
    # Read only under a condition, since the data may have put a lasting one into the profile already.
    boost:
      "add {N} to the attacks characteristic of {weapons}": {gives: {attacks-bonus: N}}
      "add {N} to the rend characteristic of {weapons} [for attacks that target {victim}]": {gives: {rend-bonus: N}}
      "add {N} to the damage characteristic of {weapons} [for attacks that target {victim}]":
        gives: {damage-bonus: N}
    roll:
      add {N} to hit rolls: {gives: {hit-bonus: N}}
      add {N} to wound rolls: {gives: {wound-bonus: N}}
    # No bonus reaches a Companion.
    weapons:
      "this unit's [{kind}] weapons": {only: {companion: no}}
    attacks:
      "(this unit's [{kind}] attacks|[{kind}] attacks made by this unit)": {only: {companion: no}}
    kind:
      (ranged|shooting): {only: {in-melee: no}, says: when shooting}
      (melee|combat): {only: {in-melee: yes}, says: in melee}
    victim:
      "[a|an] [enemy] {unit type} [unit|units]":
      "{anything}": {conditional: yes}
    unit type:
      (infantry|cavalry|monster|beast|hero|wizard|priest|war machine): {against: yes}

  # In a duel, each side may have these for itself.
  sides:
    attacker: [stationary, charged, hit, wound, reroll-hits, reroll-wounds]
    target: {cover: cover, save: save, target-charged: charged}

  effects:
    hit-plus-1: {name: +1 to hit, gives: {hit-bonus: 1}, only: {companion: no}}
    hit-minus-1: {name: −1 to hit, gives: {hit-bonus: -1}}
    wound-plus-1: {name: +1 to wound, gives: {wound-bonus: 1}, only: {companion: no}}
    wound-minus-1: {name: −1 to wound, gives: {wound-bonus: -1}}
    critical-hits-5: {name: Critical hits on 5+, gives: {critical-hit: 5}, only: {companion: no}}
    crit-two-hits: {name: Crit (2 Hits), gives: crit-two-hits, only: {companion: no}}
    crit-auto-wound: {name: Crit (Auto-wound), gives: crit-auto-wound, only: {companion: no}}
    crit-mortal: {name: Crit (Mortal), gives: crit-mortal, only: {companion: no}}
    melee-attacks-plus-1:
      {name: +1 Attack in melee, gives: {attacks-bonus: 1}, only: {in-melee: yes, companion: no}}
    ranged-attacks-plus-1:
      {name: +1 Attack when shooting, gives: {attacks-bonus: 1}, only: {in-melee: no, companion: no}}
    rend-plus-1: {name: +1 Rend, gives: {rend-bonus: 1}, only: {companion: no}}
    damage-plus-1: {name: +1 Damage, gives: {damage-bonus: 1}, only: {companion: no}}
    save-plus-1: {name: +1 to save, gives: {save-bonus: 1}}
    save-minus-1: {name: −1 to save, gives: {save-bonus: -1}}
    ward-4: {name: Ward (4+), gives: {ward: 4}}
    ward-5: {name: Ward (5+), gives: {ward: 5}}
    ward-6: {name: Ward (6+), gives: {ward: 6}}
    be-hit-minus-1: {name: −1 to be hit, gives: {be-hit-shooting: -1, be-hit-melee: -1}}
    be-wounded-minus-1: {name: −1 to be wounded, gives: {be-wounded-shooting: -1, be-wounded-melee: -1}}
    rend-taken-minus-1: {name: −1 Rend against it, gives: {rend-taken-shooting: -1, rend-taken-melee: -1}}

  targets:
    Horde: {models: 20, stats: {health: 1, armor: 5}, keywords: Infantry}
    Infantry: {models: 10, stats: {health: 2, armor: 4}, keywords: Infantry}
    Elite: {models: 3, stats: {health: 5, armor: 3, ward: 6}, keywords: Cavalry}
    Tank: {stats: {health: 12, armor: 2}, keywords: War Machine}
    Monster: {stats: {health: 14, armor: 4, ward: 5}, keywords: Monster}
