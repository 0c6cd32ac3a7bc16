# An army list. Open it in Army Builder, or check it with: armybuilder check
game: $id
name: First Muster
units:
  - {unit: pikemen, count: 2}
  - lancers
  - reeve
  - axemen
