card:
  colour: "#1d5a52"
  emblem: dice
  colours: {equipment: "#54452a", fast: "#7a3a14", vehicle: "#3a4654", flight: "#2a3f80"}
  emblems: {dragon: flame, equipment: crosshair, fast: horseshoe, vehicle: tank, flight: wings, scouts: eye}

  # Naming each stat keeps it from being shortened: the unit in one row, and its dice in the next.
  stats:
    members: {name: Members}
    wounds: {name: Wounds}
    speed: {name: Speed}
    coherency: {name: Coherency}
    range: {name: Range, value: range if range > 0 else "Melee", suffix: '"'}
    morale-test-at:
      name: "{morale-trigger}% lost"
      value: ceil((members if scale is skirmish else wounds) * morale-trigger / 100)
    initiative: {name: Initiative}
    accuracy: {name: Accuracy}
    damage: {name: Damage}
    soak: {name: Soak}
    morale: {name: Morale}
    veterancy: {name: Veterancy}

  # The scale decides how many members roll.
  strips:
    command:
      name: Command scale
      when: scale is command
      columns: {Accuracy dice: 1, Soak dice: 2}
      rows:
        unit: {name: The unit rolls as one member, value: accuracy if column = 1 else soak}
    skirmish:
      name: Skirmish scale
      when: scale is skirmish
      columns: {Accuracy dice: 1, Soak dice: 2, Wounds: 3}
      rows:
        each: {name: Each living member, value: accuracy if column = 1 else soak if column = 2 else wounds}

  tracks:
    wounds: {boxes: wounds * (members if scale is skirmish else 1), group: wounds if scale is skirmish else 5}
    entrenched: {boxes: soak}
    veterancy-dice: {name: Veterancy dice}
    last-order:
      name: Last order
      labels: [Engage, Fire, Assault, Maneuver, Take, Hold, Patrol, Melee, Overwatch]
