format: 1
game: mass-combat
name: Relief of the Pass
limits: {points: 2000}
units:
  - unit: infantry
    name: First Spears
    options: [zayed, hq]
  - unit: infantry
    name: Gate Wardens
    options: [heavy-armor]
  - unit: archer
    name: Kalinah's Outriders
    options: [kalinah, kalinah-barrage]
  - unit: archer
    count: 2
  - unit: mage
    name: The Glass Circle
    options: [angir]
  - unit: astral-construct
    options: [muscle]
  - unit: scout
    name: Ridge Runners
