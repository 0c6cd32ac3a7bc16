format: 1
game: raskoll-skirmish
name: Anya's Wake
faction: skald-born
limits: {points: 300}
notes: Anya keeps the berserkers standing for one more round.
units:
  - unit: nano-witch-anya
    options: [nanite-vial]
  - unit: jarl
    name: Jarl Sigrun Ironoar
    flavor: She burnt her ship to settle an argument about retreating.
    options: [master-weapon]
  - unit: berserker
    name: The Brothers Grim
    count: 2
  - unit: reaver
    name: Oarsmen
    count: 3
  - unit: rime-hunter
    name: Quiet Ylva
  - unit: reaver
    name: The Latecomer
