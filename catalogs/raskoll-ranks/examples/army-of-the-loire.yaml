format: 1
game: raskoll-ranks
name: Army of the Loire
faction: french
limits: {points: 1000}
notes: The pikes hold, and the horse go round.
units:
  - unit: sir-kaelen
  - unit: french-pikemen
    name: Pikes of Orléans
    flavor: They have not taken a step back since the bridge was blown behind them.
    options: {size: 16, captain: 1, standard: 1}
  - unit: french-pikemen
    name: Pikes of Tours
    options: [captain]
  - unit: peasant-levy
    name: The Vintage
  - unit: arbalesters
    name: Guild of Saint Denis
  - unit: chevaliers
    name: The Lilies
    options: [standard, charged-blades]
  - unit: oriflamme-guard
    name: Keepers of the Flame
