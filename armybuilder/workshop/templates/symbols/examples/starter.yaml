# An army list. Open it in Army Builder, or check it with: armybuilder check
game: $id
name: First Muster
units:
  - {unit: skiff, count: 2}
  - {unit: corvette, options: [gunner]}
  - galleon
