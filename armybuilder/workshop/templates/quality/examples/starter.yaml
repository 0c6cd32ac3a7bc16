# An army list. Open it in Army Builder, or check it with: armybuilder check
game: $id
name: First Muster
units:
  - marshal
  - {unit: levy, options: {shredder: 2}}
  - {unit: wardens, options: [rail-lance]}
  - strider
