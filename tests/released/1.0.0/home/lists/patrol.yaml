game: fen-wars  # mine
name: Patrol
units:
  - captain
  - {unit: eel-catchers, options: [bog-sense]}
