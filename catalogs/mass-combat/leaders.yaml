options:
  leader:
    choose: 0-1
    ruling: Each leader appears at most once in an army.
    options: [zayed, tansley, angir, kalinah, roslyn, made-up-leader]

  zayed:
    reminder: Leads infantry or archers. Gives Analyze, Evade and, to infantry, Phalanx.
    cost: 520 if infantry else 110
    unique: yes
    leads: yes
    only-for: [infantry, archer]
    has: [analyze, evade, phalanx]
    effects:
      - {when: infantry, add: {numbers: 100, attack: 1, defense: 1}}
      - {when: archer, add: {numbers: 50, attack: -1, defense: 1}}

  tansley:
    reminder: Leads archers, scouts or mages. Gives Fire Blast, Heal twice and Feather Step.
    cost: 125
    unique: yes
    leads: yes
    only-for: [archer, scout, mage]
    has: {fire-blast: 1, heal: 2, feather-step: 1}
    effects:
      - {when: archer, add: {numbers: 75, defense: 2}}
      - {when: scout, add: {numbers: 65, attack: -1, defense: 1}}
      - {when: mage, add: {numbers: 30, attack: -1, defense: 1}}

  angir:
    reminder: Leads mages or infantry. Gives Construct, Crystal Shower and Teleport.
    cost: 140 if infantry else 100
    unique: yes
    leads: yes
    only-for: [mage, infantry]
    has: {construct: 1, crystal-shower: 1, teleport: 1}
    effects:
      - {when: mage, add: {numbers: 50, attack: 1}}
      - {when: infantry, add: {numbers: 75, attack: 1, defense: -1}}

  kalinah:
    reminder: Leads infantry or archers. Gives Cavalry, Expedience and, unless swapped, Critical.
    cost: 290 if infantry else 70
    unique: yes
    leads: yes
    only-for: [infantry, archer]
    has: [cavalry, expedience]
    effects:
      - {when: infantry, add: {numbers: 100, attack: 1}}
      - {when: archer, add: {numbers: 50, defense: 1}}
      - {when: not kalinah-barrage, has: critical}
    options:
      kalinah-barrage:
        name: Kalinah's Barrage
        reminder: Gives Barrage in place of Critical.
        text: Two more uses of Barrage in place of Critical.
        only-for: archer
        has: {barrage: 2}

  roslyn:
    reminder: Leads scouts or archers. Gives Expedience and First Strike.
    cost: 180 if scout else 70
    unique: yes
    leads: yes
    only-for: [scout, archer]
    has: [expedience, first-strike]
    effects:
      - {when: scout, add: {numbers: 100, attack: 1, defense: 1}}
      - {when: archer, add: {numbers: 50, defense: 1}}

  torrent:
    reminder: A sub-commander, who may join besides a leader. Gives Recovery.
    cost: 40 if archer or mage or scout else 120
    unique: yes
    has: recovery
