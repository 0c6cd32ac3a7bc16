format: 1
game: dice-pool
name: The Brass Expedition
limits: {points: 500}
notes: Each card is a whole regiment, so its members are free.
settings: {scale: command}
units:
  - unit: old-guard
    name: The Colonel's Own
    options: {members: 40}
  - unit: riflemen
    name: Second Fusiliers
    count: 2
    options: {members: 120}
  - unit: lancers
    name: Lady Harrow's Horse
    options: {members: 60}
  - unit: field-gun
    name: Long Margaret
  - unit: ironclad
    name: Perseverance
  - unit: gyrocopter
    name: The Gadfly
  - unit: custom
    name: Clockwork Sappers
    flavor: Wound up at dawn and pointed at the wall.
    options: {squad: 1, initiative: 1, accuracy: 3, damage: 5, soak: 6, morale: 5, veterancy: 1, members: 12}
