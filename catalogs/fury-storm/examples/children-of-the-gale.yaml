format: 1
game: fury-storm
name: Children of the Gale
faction: stormborn-clans
limits: {points: 1500}
notes: Call down fog, run through it, and open fire at twelve inches.
units:
  - unit: storm-seer
    name: Mother Seven-Strikes
    options: [more-behind]
  - unit: raid-chief
    name: Korr Firstfoot
  - unit: thunder-walker
    name: The Boy Who Came Back
  - unit: clan-mob
    name: Ash Clan
    options: {thunder-pipe: 3}
  - unit: reavers
    name: The Magpies
    options: {harpoon: 2}
  - unit: whelps
    name: The Unnamed
  - unit: dust-riders
    name: Horizon Thieves
  - unit: harpooners
    name: The Whalers
  - unit: gale-drake
    name: Old Squall
  - unit: custom-vehicle
    name: Grandmother's Kettle
    flavor: It was a water tower until it was needed.
    options: {speed: 12, armor: 7, wounds: 7, hail-gun: 2}
  - unit: the-struck
    name: The Twice-Asked
  - unit: thunderhorn
    name: Slow Weather
