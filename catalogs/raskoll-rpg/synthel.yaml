faction: synthel

units:
  prelate-sen-7:
    cost: 57
    stats: {health: 20, dn: 14, skill: 3}
    has: [uplink, interrogate]
    starts-with: [logic-lance]

  cleric:
    cost: 28
    flavor: Has faith, to eleven decimal places.
    stats: {health: 16, dn: 13, skill: 2}
    has: uplink
    options: [attributes]
    starts-with: {wit: 2, will: 2, sync: 4, logic-lance: 1}

  logic-templar:
    cost: 30
    flavor: Refutes heresy in a single stroke.
    stats: {health: 20, dn: 14, skill: 2}
    has: riposte
    options: [attributes]
    starts-with: {might: 3, wit: 2, will: 1, sync: 2, sword: 1, mail: 1}

  archivist:
    cost: 25
    flavor: Remembers the old world, including the advertisements.
    stats: {health: 14, dn: 13, skill: 1}
    has: interrogate
    options: [attributes]
    starts-with: {wit: 4, will: 1, sync: 3, arc-rifle: 1}

  doubter:
    cost: 17
    flavor: Asked one question, and has been running ever since.
    stats: {health: 18, dn: 13, skill: 1}
    has: jury-rig
    options: [attributes]
    starts-with: {might: 2, wit: 2, will: 3, sync: 1, sword: 1}
