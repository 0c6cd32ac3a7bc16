# An army list. Open it in Army Builder, or check it with: armybuilder check
game: $id
name: First Muster
units:
  - colonel
  - {unit: riflemen, options: [launcher, repeater]}
  - ironclads
  - landship
