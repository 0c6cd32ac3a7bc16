card:
  stats: {might: {}, wit: {}, will: {}, sync: {}, skill: {}, damage: {name: "Dmg + {might}"}, dn: {}, health: {}}

  strips:
    to-hit:
      name: Target's DN
      columns: [10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
      rows:
        # Double 10s always hit.
        needed:
          name: 2d10 to hit
          value: min(20, column - skill - (max(sync, will) if special else wit if ranged else might))
          min: 2
          suffix: +

  tracks:
    health: {start: health}
    corruption: {boxes: 10}
    status: {labels: [Bleeding, Confused, Prone]}
