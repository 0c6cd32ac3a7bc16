# Where the data keeps what the dice need, and what its common wordings mean. See docs/companions.md.
reading:
  wounds: wounds
  models:
    Unit:
      columns: {T: toughness, SV: {stat: armor, blank: 7}, W: wounds}
  weapons:
    Ranged Weapons:
      columns:
        Range: range
        A: attacks
        BS: {stat: skill, blank: 7, blank-needs: torrent}
        S: strength
        AP: {stat: ap, blank: 0}
        D: damage
        Keywords: {phrase: keyword}
    Melee Weapons:
      gives: in-melee
      columns:
        A: attacks
        WS: {stat: skill, blank: 7, blank-needs: torrent}
        S: strength
        AP: {stat: ap, blank: 0}
        D: damage
        Keywords: {phrase: keyword}
  modes: {marks: ➤, separators: "-"}
  abilities: {Abilities: Description}
  # Who leads and who carries whom, and the rules that only explain a weapon's keywords.
  ignore: >-
    Leader, Support, Attached Unit, Transport, Anti, Anti-, Assault, Blast, Cleave, Close-quarters, Devastating Wounds,
    Extra Attacks, Hazardous, Heavy, Ignores Cover, Indirect Fire, Lance, Lethal Hits, Melta, One Shot, Pistol,
    Precision, Psychic, Rapid Fire, Sustained Hits, Torrent, Twin-linked

  lowest: [invulnerable, invulnerable-shooting, invulnerable-melee, feel-no-pain, anti, critical-hit]
  summed: >-
    hit-bonus, wound-bonus, attacks-bonus, strength-bonus, ap-bonus, damage-bonus, be-hit-shooting, be-hit-melee,
    be-wounded-shooting, be-wounded-melee, be-wounded-stronger, damage-taken

  phrases:
    # A weapon's keywords.
    keyword:
      "anti {targets} {N}+": {gives: {anti: N}}
      "{plain keyword}":
    plain keyword:
      blast: {gives: blast}
      devastating wounds: {gives: devastating-wounds}
      extra attacks: {gives: extra-attacks}
      heavy: {gives: heavy}
      (ignores|ignore) cover: {gives: ignores-cover}
      lance: {gives: lance}
      lethal hits: {gives: lethal-hits}
      melta {dice}: {gives: {melta: N}}
      pistol: {gives: pistol}
      rapid fire {dice}: {gives: {rapid-fire: N}}
      sustained hits {dice}: {gives: {sustained-hits: N}}
      torrent: {gives: torrent}
      twin linked: {gives: twin-linked}
      # These are known, and are listed as not modelled.
      (assault|hazardous|indirect fire|one shot|precision): {not-modelled: yes}
      psychic: {not-modelled: yes}
    targets:
      "non {target}[/{target}[/{target}]]": {unless: yes}
      "{target}[/{target}[/{target}]]":
    target:
      "{words}": {against: yes}

    # Rules, and abilities whose name says it all.
    title:
      feel no pain {N}+: {gives: {feel-no-pain: N}}
      feel no pain {N}+*: {gives: {feel-no-pain: N}, conditional: yes}
      stealth: {gives: stealth}
      "(invulnerable save[:] {N}+|{N}+ invulnerable save)": {gives: {invulnerable: N}}
      "invulnerable save[:] {N}+*": {gives: {invulnerable: N}, conditional: yes}

    # Prose. A sentence is tried with its ability's name and a colon before it, and then alone.
    sentence:
      # A datasheet's own save is not shared with its leaders.
      "{save's name}: [{N}+*] [*] (this model|models in this unit|this unit) (has|have) {defence}":
      "{save's name}: [this unit's] {named model} [model] has {defence}":
      "{save's name}: models in this unit excluding [the] {named model} have {defence}": {unless: yes}
      "{save's name}: {N}+": {gives: {invulnerable: N}}
      "{save's name}: {N}+*": {gives: {invulnerable: N}, conditional: yes}
      "invulnerable save {N}+[*]: you cannot re-roll {words}": {gives: {invulnerable: N}}
      "{aside}":
      "add {N} to the bearer's wounds characteristic": {in-profile: yes}
      "{damaged}, [{anything} objective control characteristic [of this model] [,] and] {clause}":
      "[in addition,] [{leading},] [{condition},] [{condition},] {clause}":
      "{condition}, {leading}, {clause}":
      "[in addition,] {leading}, [{condition},] [{condition},] {led clause}":
      "if that target is {unit type} [[, {unit type}] or {unit type}], {rolls} as well": {continues: yes}
      "{proviso}, {rolls} (instead|as well)": {continues: yes}
    latecomer:
      "if your {words} model is destroyed, this model is treated as a model disembarking from {anything}":
    save's name:
      "invulnerable save [{N}+] [*]":
    named model:
      "{words}": {to: named}
    aside:
      "{anything} (model|models|unit|units) only":
      "you cannot re-roll invulnerable {words}":
      "this invulnerable save is improved to {N}+ against {words}": {not-modelled: yes}
      "this is not cumulative with {words}":
    damaged:
      while this model has {N}-{N} wounds remaining: {hurt: left}
    leading:
      while (this model|this unit|the bearer) is leading a unit: {leading: yes, says: while leading}
    leader:
      "{words}": {led: yes, says: while led by, quoted: yes}
    moved:
      "if (it|this unit|this model) (made|has made) a charge move this turn": {during: charged, says: if it charged}
      "if (it|this unit|this model) remained stationary this turn": {during: stationary, says: if stationary}
    condition:
      "{moved}":
      "each time this (unit|model) (ends|makes) a charge move, until the end of the turn":
        {during: charged, says: if it charged}
      "each time this (unit|model) remains stationary, until the end of the turn":
        {during: stationary, says: if stationary}
      "while (a|an|one or more) {leader} (model|models|unit|units) (is|are) leading this unit":
      "while (a|an) {leader} is leading this unit":
      "(while|if) (this unit|that unit|this model|the bearer|the bearer's unit|your army) {anything}": {conditional: yes}
      "while (a|an|one or more) {words} (is|are) leading (this|a) unit": {conditional: yes}
      "each time this (unit|model) (ends|makes) a charge move": {conditional: yes, says: after charging}
      "each time this (unit|model) remains stationary": {conditional: yes, says: if stationary}
      "(if it does|if you do|when it does) [so]": {conditional: yes}
      "until the (end|start) of {anything}": {conditional: yes}
    clause:
      "{holder} (has|have) {defence}":
      "{armed} have the {keywords} (ability|abilities)":
      "each time {attacker} makes {attack}, [{proviso},] {rolls}":
      "each time {incoming}":
      "each time an attack is allocated to {attacker}, {softening}":
      "{holder} (has|have) {defence} and {defence}":
    led clause:
      "(models in that unit|that unit) (has|have) {defence}": {to: unit}
      "[{kind}] weapons equipped by [models in] that unit have the {keywords} (ability|abilities)": {to: unit}
      "add {N} to the attacks characteristic of ranged weapons equipped by models in that unit":
        {gives: {attacks-bonus: N}, only: {in-melee: no}, to: unit, says: when shooting}
      "each time a model in that unit makes {attack}, [{proviso},] {rolls}": {to: unit}
      "each time an attack is allocated to a model in that unit, {softening}": {to: unit}

    holder:
      this model:
      the bearer: {gear: yes}
      (models in this unit|this unit): {to: unit}
      "[models in] the bearer's unit": {to: unit, gear: yes}
    defence:
      "(a|an) {N}+ invulnerable save": {gives: {invulnerable: N}}
      "(a|an) {N}+ invulnerable save against ranged attacks [only]": {gives: {invulnerable-shooting: N}}
      "(a|an) {N}+ invulnerable save against melee attacks [only]": {gives: {invulnerable-melee: N}}
      the feel no pain {N}+ ability: {gives: {feel-no-pain: N}}
      the stealth ability: {gives: stealth}
    kind:
      ranged: {only: {in-melee: no}, says: when shooting}
      melee: {only: {in-melee: yes}, says: in melee}
    armed:
      "[{kind}] weapons equipped by {holder}":
      "this model's [{kind}] weapons":
      "the bearer's [{kind}] weapons": {gear: yes}
    keywords:
      "{keyword} [[, {keyword}] and {keyword}]":
    attacker:
      this model:
      the bearer: {gear: yes}
      "[a model in] this unit": {to: unit}
      a model in the bearer's unit: {to: unit, gear: yes}
    attack:
      "(a|an) [{kind}] attack [(that targets|against) {victim}]":
    victim:
      an enemy unit:
      "(a|an) [enemy] {unit type} [[, {unit type}] or {unit type}] unit":
      "(a|an) [enemy] unit that can {flying}":
      "(a|an) [enemy] unit that cannot {flying}": {unless: yes}
      "{anything}": {conditional: yes}
    unit type:
      (infantry|mounted|beast|swarm|monster|vehicle|walker|titanic|towering|character|psyker|daemon|fortification):
        {against: yes}
    flying:
      fly: {against: yes}
    # What turns on a single die, such as a critical wound, is no condition that a player could switch.
    proviso:
      "{moved}":
      "if (the|that|this|it|its|such|your) {anything}": {conditional: yes, quoted: yes}
    rolls:
      "{roll} [[,] and {roll}]":
      "{roll} {proviso}":
      "{roll} [, {roll}] [,] and [you can] re-roll the damage roll": {not-modelled: yes}
    roll:
      "[you can] re-roll a hit roll of 1": {gives: reroll-hit-ones}
      "[you can] re-roll a wound [roll] of 1": {gives: reroll-wound-ones}
      "[you can] re-roll the hit roll": {gives: reroll-failed-hits}
      "[you can] re-roll the wound roll": {gives: reroll-failed-wounds}
      add {N} to the hit roll: {gives: {hit-bonus: N}}
      add {N} to the wound roll: {gives: {wound-bonus: N}}
      subtract {N} from the hit roll: {gives: {hit-bonus: -N}}
      subtract {N} from the wound roll: {gives: {wound-bonus: -N}}
      improve the armour penetration characteristic of that attack by {N}: {gives: {ap-bonus: N}}
      "(a|an) [successful] unmodified hit roll of {N}+ scores a critical hit": {gives: {critical-hit: N}}
    incoming:
      "an attack targets {defender}, subtract {N} from the hit roll":
        gives: {be-hit-shooting: -N, be-hit-melee: -N}
      "a ranged attack targets {defender}, subtract {N} from the hit roll": {gives: {be-hit-shooting: -N}}
      "a melee attack targets {defender}, subtract {N} from the hit roll": {gives: {be-hit-melee: -N}}
      "an attack targets {defender}, subtract {N} from the wound roll":
        gives: {be-wounded-shooting: -N, be-wounded-melee: -N}
      "a ranged attack targets {defender}, subtract {N} from the wound roll": {gives: {be-wounded-shooting: -N}}
      "a model makes a ranged attack that targets {defender}, subtract {N} from the wound roll":
        gives: {be-wounded-shooting: -N}
      "a melee attack targets {defender}, subtract {N} from the wound roll": {gives: {be-wounded-melee: -N}}
      "an attack targets {defender}, if {stronger}, subtract {N} from the wound roll":
        gives: {be-wounded-stronger: -N}
    stronger:
      "the strength {words} is greater than {words} toughness [{words}]":
    defender:
      this model:
      the bearer: {gear: yes}
      this unit: {to: unit}
      the bearer's unit: {to: unit, gear: yes}
      that unit: {to: unit, leading: yes}
    softening:
      subtract {N} from the damage characteristic of that attack: {gives: {damage-taken: -N}}
      subtract {N} from that attack's damage characteristic: {gives: {damage-taken: -N}}

  # In a duel, each side may have these for itself.
  sides:
    attacker: [stationary, charged, hit, wound, reroll-hits, reroll-wounds]
    target: {cover: cover, save: save, target-charged: charged}

  effects:
    hit-plus-1: {name: +1 to hit, gives: {hit-bonus: 1}}
    hit-minus-1: {name: −1 to hit, gives: {hit-bonus: -1}}
    wound-plus-1: {name: +1 to wound, gives: {wound-bonus: 1}}
    wound-minus-1: {name: −1 to wound, gives: {wound-bonus: -1}}
    reroll-hit-ones: {name: Re-roll hits of 1, gives: reroll-hit-ones}
    reroll-hits: {name: Re-roll failed hits, gives: reroll-failed-hits}
    reroll-wound-ones: {name: Re-roll wounds of 1, gives: reroll-wound-ones}
    reroll-wounds: {name: Re-roll failed wounds, gives: reroll-failed-wounds}
    critical-hits-5: {name: Critical hits on 5+, gives: {critical-hit: 5}}
    critical-wounds-5: {name: Critical wounds on 5+, gives: {anti: 5}}
    lethal-hits: {gives: lethal-hits}
    sustained-hits-1: {gives: {sustained-hits: 1}}
    sustained-hits-2: {gives: {sustained-hits: 2}}
    devastating-wounds: {gives: devastating-wounds}
    ignores-cover: {gives: ignores-cover}
    lance: {gives: lance, only: in-melee}
    heavy: {gives: heavy}
    melee-attacks-plus-1: {name: +1 Attack in melee, gives: {attacks-bonus: 1}, only: in-melee}
    ranged-attacks-plus-1: {name: +1 Attack when shooting, gives: {attacks-bonus: 1}, only: {in-melee: no}}
    melee-strength-plus-1: {name: +1 Strength in melee, gives: {strength-bonus: 1}, only: in-melee}
    ranged-strength-plus-1: {name: +1 Strength when shooting, gives: {strength-bonus: 1}, only: {in-melee: no}}
    ap-plus-1: {name: AP better by 1, gives: {ap-bonus: 1}}
    damage-plus-1: {name: +1 Damage, gives: {damage-bonus: 1}}
    invulnerable-4: {name: Invulnerable save 4+, gives: {invulnerable: 4}}
    invulnerable-5: {name: Invulnerable save 5+, gives: {invulnerable: 5}}
    invulnerable-6: {name: Invulnerable save 6+, gives: {invulnerable: 6}}
    feel-no-pain-4: {name: Feel No Pain 4+, gives: {feel-no-pain: 4}}
    feel-no-pain-5: {name: Feel No Pain 5+, gives: {feel-no-pain: 5}}
    feel-no-pain-6: {name: Feel No Pain 6+, gives: {feel-no-pain: 6}}
    stealth: {gives: stealth}
    be-hit-minus-1: {name: −1 to be hit, gives: {be-hit-shooting: -1, be-hit-melee: -1}}
    be-wounded-minus-1: {name: −1 to be wounded, gives: {be-wounded-shooting: -1, be-wounded-melee: -1}}
    damage-taken-minus-1: {name: −1 Damage from each attack, gives: {damage-taken: -1}}

  targets:
    Horde: {models: 20, stats: {toughness: 3, armor: 5, wounds: 1}, keywords: Infantry}
    Infantry: {models: 10, stats: {toughness: 4, armor: 3, wounds: 2}, keywords: Infantry}
    Elite: {models: 5, stats: {toughness: 5, armor: 2, invulnerable: 4, wounds: 3}, keywords: Infantry}
    Tank: {stats: {toughness: 11, armor: 2, wounds: 13}, keywords: Vehicle}
    Monster: {stats: {toughness: 10, armor: 3, invulnerable: 4, wounds: 14}, keywords: Monster}
