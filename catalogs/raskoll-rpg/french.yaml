faction: french

units:
  sir-kaelen:
    cost: 121
    stats: {health: 28, dn: 13, skill: 3}
    has: [oath, riposte]
    starts-with: [relic-blade, plate]

  knight-errant:
    cost: 34
    flavor: No land, no lord, and no intention of mentioning it.
    stats: {health: 22, dn: 12, skill: 2}
    has: oath
    options: [attributes]
    starts-with: {might: 4, wit: 1, will: 3, sword: 1, plate: 1}

  pike-sergeant:
    cost: 23
    flavor: Has buried four captains, and trained a fifth.
    stats: {health: 22, dn: 12, skill: 1}
    has: riposte
    options: [attributes]
    starts-with: {might: 3, wit: 2, will: 3, great-weapon: 1, mail: 1}

  poacher:
    cost: 30
    flavor: The deer glow now, which helps.
    stats: {health: 16, dn: 13, skill: 2}
    has: read-the-fog
    options: [attributes]
    starts-with: {might: 2, wit: 4, will: 2, crossbow: 1}

  court-spy:
    cost: 13
    flavor: Serves three dukes, each exclusively.
    stats: {health: 14, dn: 14, skill: 1}
    has: interrogate
    options: [attributes]
    starts-with: {might: 1, wit: 4, will: 2, sync: 1, knife: 1}
