# An army list. Open it in Army Builder, or check it with: armybuilder check
game: fen-wars
name: First Muster
units:
  - unit: captain
    options: [veterans, mounted]
  - unit: spearmen
    count: 2
    options: [shields]
  - unit: archers
    options: {reinforcements: 3}
  - unit: knights
    options: [veterans]
