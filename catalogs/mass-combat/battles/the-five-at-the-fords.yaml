format: 1
game: mass-combat
name: The Five at the Fords
notes: The author's five leaders must stop a raid from reaching the town at B5. The map and the raiders are ours.
seed: 2014
map: |
  ff....www...fmm.
  f...f..ww....fm.
  ......t.........
  .......ww.ff....
  .t..f..ww..f....
  ....f..ww..f..t.
  ....ff.ww.......
  .........t......
  .mf....ww..f...f
  .mmf...www....ff
armies:
  - name: The Five Leaders
    units:
      - {unit: infantry, name: Zayed's Spears, options: [zayed, torrent, hq], at: D4}
      - {unit: infantry, name: Kalinah's Riders, options: [kalinah], at: D8}
      - {unit: scout, name: Roslyn's Scouts, options: [roslyn], at: E6}
      - {unit: archer, name: Tansley's Bows, options: [tansley], at: C6}
      - {unit: mage, name: Angir's Circle, options: [angir], at: C4}
  - name: The Raiders
    goal: [B5]
    units:
      - {unit: infantry, name: The Cinder Guard, options: {hq: 1, inspiration: 1, more-numbers: 4}, at: N5}
      - {unit: infantry, name: The Slag Wall, options: [heavy-armor], at: M3}
      - {unit: infantry, name: Pressed Men, options: {more-numbers: 4}, at: M8}
      - {unit: infantry, name: Eel Catchers, options: [swim], at: M6}
      - {unit: infantry, name: Ash Riders, options: [cavalry, first-strike], at: N7}
      - {unit: archer, name: Crow Feeders, options: {barrage: 1}, at: N4}
      - {unit: archer, name: Drummers, options: [galvanize], at: O7}
      - {unit: mage, name: The Kindlers, options: {fire-blast: 1, lightning-strike: 1}, at: O5}
