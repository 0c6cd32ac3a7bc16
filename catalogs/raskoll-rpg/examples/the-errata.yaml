format: 1
game: raskoll-rpg
name: The Errata
faction: synthel
limits: {points: 400}
notes: Four minds flee the clergy with a question that it cannot answer.
units:
  - unit: doubter
    name: TAL-12
    flavor: It asked who checks the checksum.
    options: [leathers]
  - unit: cleric
    name: MIR-40
    options: {practice: 1}
  - unit: logic-templar
    name: VOX-3
    options: {great-weapon: 1, toughness: 2}
  - unit: archivist
    name: ENN-88
    options: [leathers]
  - unit: cleric
    name: OSK-5
