format: 1
game: mass-combat
name: The Ashen March
limits: {points: 2000}
notes: A referee's invaders, with a leader and a unit of the referee's own making.
units:
  - unit: infantry
    name: The Cinder Guard
    flavor: They burn each camp as they leave it, so that nobody thinks of going back.
    options:
      hq: 1
      made-up-leader:
        name: Warlord Maugrim
        options: {numbers-bonus: 15, attack-bonus: 1, critical: 1, inspiration: 1}
  - unit: made-up-unit
    name: Hill Ogres
    flavor: Eighty of them, and rations for eight hundred.
    options: {attack: 10, defense: 10, numbers: 80, recovery: 1}
  - unit: infantry
    name: Pressed Men
    options: {more-numbers: 4}
  - unit: scout
    name: Roslyn's Turncoats
    options: [roslyn]
  - unit: archer
    name: Crow Feeders
    options: {barrage: 2}
  - unit: mage
    name: The Kindlers
    options: {fire-blast: 2, lightning-strike: 1}
  - unit: infantry
    name: The Slag Wall
    options: [heavy-armor]
  - unit: archer
    name: Camp Followers
