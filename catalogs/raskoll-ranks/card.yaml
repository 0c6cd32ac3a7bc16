card:
  stats:
    size: {}
    quality: {}
    shaken: {value: "min(6, quality + 1)", suffix: +}
    move: {}
    will: {}
    rally: {name: 2d6 Rally, value: rally - will, min: 2, max: 12, suffix: +}

  strips:
    morale:
      name: Wounds this round
      columns: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
      rows:
        needed: {name: 2d6 for Morale, value: column - will, min: 2, max: 12, suffix: +}

  tracks:
    size: {boxes: size}
    state: {labels: [Shaken, Routing]}
