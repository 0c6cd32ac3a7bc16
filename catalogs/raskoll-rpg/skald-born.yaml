faction: skald-born

units:
  nano-witch-anya:
    cost: 52
    stats: {health: 20, dn: 13, skill: 3}
    has: [healing-swarm, read-the-fog]
    starts-with: [nanite-swarm]

  raider:
    cost: 33
    flavor: Has seen the great cities of Europe, and has pieces of most.
    stats: {health: 22, dn: 12, skill: 2}
    has: northern-fury
    options: [attributes]
    starts-with: {might: 4, wit: 2, will: 2, great-weapon: 1}

  shield-maiden:
    cost: 32
    flavor: Her shield was a road sign. It still says stop.
    stats: {health: 22, dn: 13, skill: 2}
    has: riposte
    options: [attributes]
    starts-with: {might: 3, wit: 2, will: 3, sword: 1, mail: 1}

  skald:
    cost: 16
    flavor: Be brave where he can see you.
    stats: {health: 18, dn: 12, skill: 1}
    has: oath
    options: [attributes]
    starts-with: {might: 2, wit: 2, will: 4, sword: 1}

  nano-witch:
    name: Nano-Witch
    cost: 18
    flavor: The dust does as she asks, and keeps an account.
    stats: {health: 15, dn: 12, skill: 2}
    has: healing-swarm
    options: [attributes]
    starts-with: {might: 1, wit: 1, will: 2, sync: 4, nanite-swarm: 1}
