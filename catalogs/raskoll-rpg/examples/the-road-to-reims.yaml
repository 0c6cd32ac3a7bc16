format: 1
game: raskoll-rpg
name: The Road to Reims
faction: french
limits: {points: 400}
notes: Four companions carry the last uncorrupted archive to a coronation.
units:
  - unit: sir-kaelen
  - unit: pike-sergeant
    name: Sergeant Odile Marchand
    flavor: She came for the pay, and has stopped asking when it is due.
    options: {toughness: 1}
  - unit: poacher
    name: Renard
    options: [leathers]
  - unit: court-spy
    name: Madame Personne
    options: {sword: 1, practice: 1}
