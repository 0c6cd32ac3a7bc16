# Warhammer 40,000, 11th edition.
system: sys-352e-adc2-7639-d610
extends: wh40k-10e
shown-costs: [Detachment Points]
leaders:
  abilities: [Leader, Support]
