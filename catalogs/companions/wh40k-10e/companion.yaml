# Warhammer 40,000, 10th edition.
system: sys-352e-adc2-7639-d6a9
battle-sizes: {Incursion: 1000, Strike Force: 2000, Onslaught: 3000}
leaders:
  abilities: [Leader]
  stand-ins: [Attached Unit]
