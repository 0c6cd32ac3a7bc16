format: 1
game: armies-of-honour
name: The War for Baucus
notes: The map and the armies are ours.
seed: 13
map:
  High Seat: [Rookwood, Kingsroad, Barley Vale]
  Rookwood: [Grey Fells, Kingsroad]
  Barley Vale: [Reedmarsh, Kingsroad]
  Kingsroad: [Crownmarket]
  Grey Fells: [Old Mines, Crownmarket]
  Reedmarsh: [Salt Ferry]
  Crownmarket: [Salt Ferry, Gallows Way]
  Old Mines: [Windy Heath]
  Salt Ferry: [Thornwood]
  Gallows Way: [Windy Heath, Thornwood]
  Far Hold: [Thornwood, Gallows Way, Windy Heath]
layout:
  High Seat: [0, 2]
  Rookwood: [0.7, 0.6]
  Barley Vale: [0.7, 3.4]
  Kingsroad: [1.5, 2]
  Grey Fells: [2.25, 0.3]
  Reedmarsh: [2.25, 3.7]
  Crownmarket: [3, 2]
  Old Mines: [3.75, 0.3]
  Salt Ferry: [3.75, 3.7]
  Gallows Way: [4.5, 2]
  Windy Heath: [5.3, 0.6]
  Thornwood: [5.3, 3.4]
  Far Hold: [6, 2]
armies:
  - name: Host of the High Seat
    units:
      - {unit: king, name: Aldric the Patient, options: [elixir], at: High Seat}
      - {unit: champion, name: Dame Ysolde, at: High Seat}
      - {unit: footman, name: Hob of the Mill, at: High Seat}
      - {unit: herald, name: Master Oyez, at: High Seat}
      - {unit: horseman, name: March Riders, at: High Seat}
      - {unit: berserker, name: Mad Meg, at: High Seat}
  - name: The Pretender's Hunt
    units:
      - {unit: king, name: Osric Twice-Crowned, at: Far Hold}
      - {unit: assassin, name: The Widow's Clerk, at: Far Hold}
      - {unit: berserker, name: Red Ulf, at: Far Hold}
      - {unit: outrider, name: Wren, at: Far Hold}
      - {unit: gatekeeper, name: Old Portcullis, options: [longbow], at: Far Hold}
      - {unit: friar, name: Brother Anselm, at: Far Hold}
