faction: dominion

units:
  the-arbiter:
    cost: 98
    stats: {health: 26, dn: 14, skill: 3}
    has: [uplink, interrogate]
    starts-with: [relic-blade, mail]

  construct-knight:
    cost: 44
    flavor: Built to guard a door that no longer has a building.
    stats: {health: 28, dn: 12, skill: 2}
    has: unmovable
    options: [attributes]
    starts-with: {might: 4, wit: 1, will: 1, sync: 2, great-weapon: 1, plate: 1}

  enforcer:
    cost: 33
    flavor: Your cooperation has been recorded in advance.
    stats: {health: 20, dn: 13, skill: 2}
    has: interrogate
    options: [attributes]
    starts-with: {might: 2, wit: 4, sync: 2, arc-rifle: 1, mail: 1}

  infiltrator:
    cost: 21
    flavor: Has passed as a miller for six years, and makes good flour.
    stats: {health: 15, dn: 15, skill: 2}
    has: riposte
    options: [attributes]
    starts-with: {might: 2, wit: 4, sync: 2, knife: 1}

  signal-warden:
    cost: 20
    flavor: Carries the voice of the network, and sometimes edits.
    stats: {health: 16, dn: 12, skill: 2}
    has: uplink
    options: [attributes]
    starts-with: {might: 1, wit: 2, will: 1, sync: 4, logic-lance: 1}
