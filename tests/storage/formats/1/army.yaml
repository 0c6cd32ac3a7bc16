# Frozen: a list in format 1. Never edit it.
format: 1
game: border-wars
name: Sample
faction: north
limits: {points: 400, relics: null}
settings: {season: winter}
notes: A note.
units:
  - unit: captain
    name: "No"
    options: {crown: 1, prayer: 2, fierce: 1, squire: {name: Pip, options: [trumpet]}}
    notes: |-
      Two
      lines
    flavor: Grim.
    art: picture-c2a0e5652d17
  - unit: huscarls
    count: 2
    options: {models: 10, pike: 2}
  - unit: spearmen
    options: {models: 5, drillmaster: 1}
saved-with:
  catalog: "1"
  prices:
    captain/7e72f4: {points: 105, relics: 1}
    huscarls/1c01c2: {points: 69, relics: 0}
    spearmen/1dd990: {points: 42, relics: 0}
pictures:
  picture-c2a0e5652d17: data:image/jpeg;base64,cGljdHVyZQ==
