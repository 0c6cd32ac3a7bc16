faction: terra-forged

units:
  forgemother-brenna:
    cost: 96
    stats: {health: 34, dn: 12, skill: 2}
    has: [unmovable, jury-rig]
    starts-with: [great-weapon, mail]

  bulwark:
    cost: 29
    flavor: Once held up a roof for two days, and still brings it up.
    stats: {health: 30, dn: 11, skill: 1}
    has: unmovable
    options: [attributes]
    starts-with: {might: 4, will: 4, sword: 1, plate: 1}

  delver:
    cost: 31
    flavor: Knows what lies under every battlefield.
    stats: {health: 24, dn: 12, skill: 1}
    has: read-the-fog
    options: [attributes]
    starts-with: {might: 3, wit: 3, will: 2, great-weapon: 1}

  forge-smith:
    cost: 29
    flavor: Can mend anything that will hold still.
    stats: {health: 24, dn: 11, skill: 2}
    has: jury-rig
    options: [attributes]
    starts-with: {might: 4, wit: 1, will: 1, sync: 2, great-weapon: 1, mail: 1}

  seismic-seer:
    cost: 26
    flavor: The ground tells her everything, eventually.
    stats: {health: 22, dn: 11, skill: 1}
    has: read-the-fog
    options: [attributes]
    starts-with: {might: 2, will: 4, sync: 2, nanite-swarm: 1}
