# House map: the author gives Baucus thirteen zones. Their names and their links are ours.
# Turned half way round it is the same, so neither army is favoured.
name: Baucus
about: Our own map of the thirteen zones. Three roads run between the two seats, and meet at Crownmarket.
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
starts:
  - [High Seat]
  - [Far Hold]
