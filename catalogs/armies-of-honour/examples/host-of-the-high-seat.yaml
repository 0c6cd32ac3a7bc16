format: 1
game: armies-of-honour
name: Host of the High Seat
notes: The foot walk the King up the middle, while the horse look for the other one.
units:
  - unit: king
    name: Aldric the Patient
    flavor: He has waited thirty years for the throne, and can wait one turn more.
    options: [shield]
  - unit: giant
    name: Little Tom
  - unit: footman
    name: Hob of the Mill
  - unit: herald
    name: Master Oyez
  - unit: horseman
    name: Riders of the March
    count: 2
