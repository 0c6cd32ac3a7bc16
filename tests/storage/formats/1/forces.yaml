format: 1
game: road-wars
name: Raid
limits: {pts: null}
forces:
  - id: 1
    force: "Team [team]"
    faction: "Dust Gang [gang]"
    name: Outriders
units:
  - unit: "Buggy [buggy]"
    name: Rusty
    force: 1
    options: ["Driver [driver]", "Gun [gun-link::gun]": 2]
