format: 1
game: fury-storm
name: Evensong
faction: hollow-choir
limits: {points: 1500}
notes: Walk forward. Hush whatever could hurt, and Beckon the rest out of cover.
units:
  - unit: custom-hq
    name: The Last Organist
    flavor: The cathedral fell four hundred years ago. It has not finished the piece.
    options: {aim: 3, armor: 6, morale: 17, wounds: 5, descant: 1, hush: 1, beckon: 1}
  - unit: cantor
    name: First Voice
  - unit: the-soloist
    name: Aria in Iron
  - unit: choristers
    name: The North Stalls
    options: {keening-horn: 2}
  - unit: bell-ringers
    name: The Nine Tailors
  - unit: the-enthralled
    name: The Congregation
    options: {models: 16}
  - unit: mourners
    name: The Early Bereaved
  - unit: seraphs
    name: Descant of Knives
  - unit: carillon
    name: Great Tom
  - unit: basso-colossus
    name: De Profundis
