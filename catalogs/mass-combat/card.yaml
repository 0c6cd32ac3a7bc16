card:
  colour: "#7a1f1f"
  emblem: banner
  colours: {scout: "#2f5a34", archer: "#7a4a14", mage: "#45307a", astral-construct: "#14596b"}
  emblems: {infantry: spears, scout: wolf, archer: bow, mage: comet, astral-construct: crystal}

  strips:
    damage:
      name: Margin (d6 + {attack} − Defense)
      columns: [1, 2, 3, 4, 5, 6, 7, 8]
      rows:
        full: {name: "Damage at {numbers}", value: "max(1, column * numbers // 10)"}
        half: {name: "at {ceil(numbers / 2)}", value: "max(1, column * ceil(numbers / 2) // 10)"}
        quarter: {name: "at {ceil(numbers / 4)}", value: "max(1, column * ceil(numbers / 4) // 10)"}

  tracks:
    numbers: {start: numbers}
