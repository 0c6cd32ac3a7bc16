faction: terra-forged

units:
  forgemother-brenna:
    slot: commander
    cost: 115
    stats: {size: 8, quality: 3, move: 4}
    has: rallying-cry

  bedrock-phalanx:
    slot: core
    flavor: Surveyors mark it on their maps.
    stats: {quality: 4, move: 4, will: 2}
    has: brace
    options:
      - size: {min: 6, max: 24, default: 10, cost: 13}
      - command

  tunnel-crew:
    slot: core
    flavor: They regard the surface as a roof in poor repair.
    stats: {quality: 5, move: 4, will: 1}
    has: burrow
    options:
      - size: {min: 8, max: 30, default: 12, cost: 10}
      - command

  slag-throwers:
    slot: core
    flavor: What the furnace does not want, the enemy gets.
    stats: {quality: 4, move: 4, will: 1}
    has: [energy, volley]
    options:
      - size: {min: 5, max: 16, default: 8, cost: 14}
      - command

  anvil-guard:
    slot: elite
    flavor: Things are beaten into shape against them.
    stats: {quality: 3, move: 4, will: 3}
    options:
      - size: {min: 5, max: 16, default: 8, cost: 14}
      - command

  granite-colossi:
    slot: elite
    tags: construct
    flavor: Quarried, not born, and still a little annoyed about it.
    stats: {quality: 2, move: 4, will: 2}
    options:
      - size: {min: 3, max: 10, default: 6, cost: 16}
      - command
