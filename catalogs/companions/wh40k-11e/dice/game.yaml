# What the 11th edition changes in the 10th's attack sequence.
name: Warhammer 40,000, 11th edition

weapon-stats:
  cleave: {default: 0}
  psychic: {type: flag}

duel:
  whole-unit: {toughness: highest}

  settings:
    use-lethal-hits: {name: Use Lethal Hits, type: flag, default: yes, origin: ruling}

  values:
    in-cover: shooting and (cover or enemy(stealth)) and not ignores-cover and not psychic
    cover-bonus: remove
    # Our ruling keeps the limit of ±1. A Psychic weapon ignores what would hinder it.
    hit-modifiers: >-
      (max(hit, 0) + max(hit-bonus, 0) + max(be-hit, 0) if psychic else hit + hit-bonus + be-hit)
      + (heavy and stationary and shooting)

  attack:
    attacks-each: >-
      attacks + attacks-bonus + (rapid-fire if within-half-range else 0)
      + (blast + cleave) * (enemy(models-left) // 5)
    steps:
      - name: To hit
        when: not torrent
        roll: d6
        modifier: hit-modifiers
        cap: ±1
        at-least: skill + (in-cover and skill < 6)
        fumble: 1
        critical: critical-hit if critical-hit else 6
        re-roll: hit-re-roll
        on-critical:
          - {name: Sustained Hits, when: sustained-hits, extra: sustained-hits}
          - {name: Lethal Hits, when: lethal-hits and use-lethal-hits, skip: To wound}
      - name: To wound
        roll: d6
        modifier: wound-modifiers
        cap: ±1
        at-least: strength-against-toughness
        fumble: 1
        critical: anti if anti else 6
        re-roll: wound-re-roll
        on-critical: {name: Devastating Wounds, when: devastating-wounds, skip: Save}
      - name: Save
        save: yes
        lowest-first: yes
        roll: d6 + ap - ap-bonus
        modifier: save
        cap: +1
        at-least: armor
        or-unmodified: invulnerable-save
        fumble: 1
