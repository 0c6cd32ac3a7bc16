card:
  stats: [move, might, wit, will, sync, defense, wounds, focus]

  strips:
    to-hit:
      name: Target's Defense
      columns: [5, 6, 7, 8, 9, 10, 11, 12]
      rows:
        needed: {name: d10 to wound, value: column - (wit if ranged else might), min: 1, max: 10, suffix: +}
    panic:
      name: Panic
      columns: {Passes on: 1, Friends check when it falls: 2}
      rows:
        d10:
          name: A bare d10
          value: panic - will if column = 1 else "Yes" if hero or construct else "No"
          min: 1
          max: 10
          suffix: +

  tracks:
    wounds: {boxes: wounds}
    focus: {boxes: focus}
    state: {labels: [Activated]}
