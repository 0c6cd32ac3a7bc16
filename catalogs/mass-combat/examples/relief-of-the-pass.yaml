format: 1
game: mass-combat
name: Relief of the Pass
limits: {points: 2000}
notes: The spears hold the road while the bows and the Circle thin what comes up it.
units:
  - unit: infantry
    name: First Spears
    flavor: They have held the pass since before it had a road.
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
    flavor: What they imagine in the morning is marching by noon.
    options: [angir]
  - unit: astral-construct
    options: [muscle]
  - unit: scout
    name: Ridge Runners
  - unit: infantry
    name: Valley Levy
