# The calculator for a leader or a unit of the player's own. The formulas are ours.

options:
  made-up-leader:
    name: Made-up Leader
    named: yes
    leads: yes
    origin: ruling
    cost: 10
    reminder: A leader of your own, with the bonuses and specials that you choose.
    ruling: A special that the unit's type cannot use lapses. One that clashes with another special is an error.
    options:
      bonuses:
        choose: any
        each: {origin: house}
        options:
          numbers-bonus: {name: +5 Numbers, cost: 3 if archer or mage or scout else 7, max: 40, add: {numbers: 5}}
          attack-bonus: {name: +1 Attack, cost: 25 if archer or mage or scout else 70, max: 3, add: {attack: 1}, excludes: attack-penalty}
          attack-penalty: {name: −1 Attack, cost: -15, max: 2, add: {attack: -1}}
          defense-bonus: {name: +1 Defense, cost: 35 if archer or mage or scout else 110, max: 3, add: {defense: 1}, excludes: defense-penalty}
          defense-penalty: {name: −1 Defense, cost: -15, max: 2, add: {defense: -1}}
      grants:
        choose: any
        each: {granted: yes}
        options:
          [analyze, backstab, barrage, blizzard, cavalry, construct, critical, crystal-shower, evade, expedience,
           feather-step, fire-blast, first-strike, fleet, galvanize, heal, heavy-armor, inspiration,
           lightning-strike, phalanx, recovery, stealth, swim, teleport, wings]

units:
  made-up-unit:
    name: Made-up Unit
    named: yes
    origin: ruling
    text: >-
      Choose its type and base stats. Each soldier costs S × S ÷ 36 points, where S is Attack + Defense − 9, one more
      for an archer or a mage, and at least 2.
    stats: {move: 2, range: 1}
    effects:
      name: Soldiers
      add: {points: "ceil(count(numbers) * max(2, count(attack) + count(defense) + archer + mage - 9)
        * max(2, count(attack) + count(defense) + archer + mage - 9) / 36)"}
    options:
      - type:
          choose: 1
          default: as-infantry
          each: {origin: ruling}
          options:
            as-infantry: {name: Infantry, tags: infantry, reminder: Counts as infantry., text: "Move 2, Range 1."}
            as-scout:
              name: Scout
              tags: scout
              cost: 40
              has: [backstab, feather-step, stealth]
              reminder: Counts as a scout.
              text: Move 2, Range 1. Backstab, Feather Step and Stealth.
            as-archer:
              name: Archer
              tags: archer
              set: {range: 3}
              has: barrage
              reminder: Counts as an archer.
              text: Move 2, Range 3. One Barrage.
            as-mage:
              name: Mage
              tags: mage
              set: {move: 1, range: 4}
              has: no-melee-counter
              reminder: Counts as a mage.
              text: Move 1, Range 4. Cannot counter melee.
      - attack: {min: 1, max: 20, default: 6, usual: 3-10, set: {attack: count}}
      - defense: {min: 1, max: 20, default: 9, usual: 5-12, set: {defense: count}}
      - numbers: {min: 1, max: 1000, default: 200, set: {numbers: count}}
      - hq
      - leader
      - torrent
      - specials
      - spells
