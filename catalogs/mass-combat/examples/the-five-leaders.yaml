format: 1
game: mass-combat
name: The Five Leaders
limits: {points: none}
notes: >-
  The author's own five leaders, and Torrent. The game has no points, so this list has no limit. Which type of unit
  each leads is our choice, among those that the author allows.
units:
  - unit: infantry
    name: Zayed's Spears
    flavor: He has read the enemy's mind, and found it short.
    options: [zayed, torrent, hq]
  - unit: infantry
    name: Kalinah's Riders
    options: [kalinah]
  - unit: scout
    name: Roslyn's Scouts
    options: [roslyn]
  - unit: archer
    name: Tansley's Bows
    options: [tansley]
  - unit: mage
    name: Angir's Circle
    options: [angir]
