format: 1
game: fury-storm
name: Ninth Rifles
faction: calipsum-directorate
limits: {points: 1500}
notes: Dig in on the ridge, let the guns work, and keep the Grenadiers for whatever gets through.
units:
  - unit: command-post
    name: Colonel Varga's Staff
    options: [fire-mission]
  - unit: line-captain
    name: Captain Ilse Dorn
    flavor: She has been reported dead twice, and filed a correction each time.
    options: [take-aim]
  - unit: rifle-squad
    name: Able Squad
    options: {machine-gun: 2}
  - unit: rifle-squad
    name: Baker Squad
    options: {rocket-tube: 2}
  - unit: conscript-platoon
    name: The Spring Intake
    options: {models: 18}
  - unit: grenadiers
    name: The Doorknockers
    options: {flamer: 2}
  - unit: weapons-teams
    name: Support Section
    options: {mortar: 1}
  - unit: directors-guard
    name: The Pensioners
  - unit: bulwark-tank
    name: Stubborn Agnes
    options: [smoke]
  - unit: siege-battery
    name: Distant Thunder
  - unit: strider-walkers
    name: The Herons
