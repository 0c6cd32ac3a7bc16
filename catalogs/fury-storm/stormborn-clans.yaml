faction: stormborn-clans

factions:
  stormborn-clans:
    colour: "#8a3410"
    emblem: bolt
    text: >-
      Nomads who follow the great storms and strip what they leave. They come in mobs, with beasts and buggies, and
      shoot on the run. Their aim is poor and their guns are short, so they must get to point blank.
    has: ride-the-storm

abilities:
  ride-the-storm:
    name: Ride the Storm
    heading: Army rule
    reminder: It may double-time 6" extra before it is winded.
    text: +1 Morale for every 5 models that it starts with. It may double-time 6" extra before it is winded.
    effects: {per: 5 models, add: {morale: 1}}
  run-them-down:
    heading: Orders
    cost: 20
    reminder: 'Morale Test: a unit within 18" may fire charging weapons after double-timing this turn.'
  empty-the-belts:
    name: Empty the Belts
    heading: Orders
    cost: 20
    reminder: 'Morale Test: a unit within 12" re-rolls its misses this turn, and is then winded.'
  more-behind:
    heading: Orders
    cost: 20
    reminder: 'Morale Test: a Troops unit within 18" regains d6 fallen models.'
  call-the-storm:
    name: Call the Storm
    cost: 15
    limited: yes
    max: 2
    reminder: "Morale Test: choose the weather for the rest of the battle."
  war-howl:
    cost: 15
    reminder: 'Clash of Wills: an enemy within 18" is stunned until the end of the turn.'
  skyfire:
    cost: 25
    reminder: 'Clash of Wills: an enemy within 24" takes d3 hits of Power 13. If the Clash is lost, this unit takes one.'

weapons:
  scrap-gun: {cost: 2, stats: {power: 8, weapon: charging, shots: 2, range: 18}}
  thunder-pipe:
    cost: 18
    tags: recoil
    stats: {power: 11, weapon: charging, shots: 2, range: 18}
    reminder: Has recoil, which its rolls to hit already include.
    text: Has recoil, so it needs 1 more than Aim to hit.
  harpoon: {cost: 22, stats: {power: 13, weapon: charging, shots: 1, range: 24}}
  hail-gun:
    cost: 26
    tags: recoil
    stats: {power: 9, weapon: charging, shots: 6, range: 24}
    reminder: Has recoil, which its rolls to hit already include.
    text: Has recoil, so it needs 1 more than Aim to hit.
  storm-rod: {cost: 32, stats: {power: 12, weapon: charging, shots: 3, range: 24}}
  lightning-breath: {cost: 70, stats: {power: 12, weapon: charging, shots: 6, range: 24}}

options:
  clan-loot:
    name: Looted weapons
    choose: up to 1 per 5 models
    each: {replaces: scrap-gun, max: any}
    options: {thunder-pipe: 35, harpoon: 35, flamer: 39}

units:
  storm-seer:
    slot: hq
    cost: 85
    price-note: It pays for its Morale and its Orders, which no duel uses.
    flavor: She has been struck seven times, and remembers every word.
    stats: {aim: 4, reflex: 5, armor: 5, morale: 15, wounds: 4}
    has: [storm-rod, call-the-storm, skyfire]
    options: [more-behind, war-howl, call-the-storm]

  clan-mothers-wagon:
    name: Clan Mother's Wagon
    slot: hq
    cost: 115
    flavor: Throne, granary and nursery. Where it stops is home.
    stats: {speed: 8, aim: 4, reflex: 2, armor: 7, morale: 16, wounds: 9}
    has: [vehicle, hail-gun, more-behind, run-them-down]
    options: [empty-the-belts, harpoon: 40, transport]

  raid-chief:
    slot: field-commander
    cost: 40
    flavor: Chief until somebody gets there before him.
    stats: {speed: 8, aim: 3, reflex: 7, armor: 5, morale: 13, wounds: 4}
    has: [thunder-pipe, run-them-down, war-howl]
    options:
      - hail-gun: {cost: 9, replaces: thunder-pipe}
      - empty-the-belts

  outrider-khan:
    slot: field-commander
    cost: 60
    flavor: Her orders arrive with the dust, some time after she has gone.
    stats: {speed: 14, aim: 3, reflex: 8, armor: 6, morale: 13, wounds: 4}
    has: [hail-gun, empty-the-belts]
    options: [harpoon: 16, run-them-down]

  thunder-walker:
    slot: war-hero
    cost: 150
    flavor: He went into the eye of the storm a boy. Something came out.
    stats: {speed: 9, aim: 3, reflex: 8, armor: 6, morale: 17, wounds: 7}
    has: [lightning-breath, war-howl]
    options: [flying, skyfire]

  clan-mob:
    slot: troops
    flavor: Everyone old enough to carry a gun, and several who are not sure.
    stats: {speed: 8, aim: 5, reflex: 5, armor: 4, morale: 7}
    has: {scrap-gun: models}
    options:
      - models: {min: 10, max: 40, default: 20, cost: 5}
      - clan-loot

  reavers:
    slot: troops
    flavor: Each plate of their armor came off somebody who stood still.
    stats: {speed: 8, aim: 4, reflex: 6, armor: 5, morale: 9}
    has: {scrap-gun: models}
    options:
      - models: {min: 8, max: 20, default: 12, cost: 6}
      - clan-loot

  whelps:
    slot: troops
    flavor: A whelp earns a name by coming back.
    stats: {speed: 9, aim: 5, reflex: 6, armor: 3, morale: 5}
    has: {sidearm: models}
    options:
      - models: {min: 15, max: 50, default: 20, cost: 3}
      - infiltrate

  dust-riders:
    slot: auxiliaries
    flavor: Two wheels, one gun and no brakes worth the weight.
    stats: {speed: 14, aim: 4, reflex: 7, armor: 5, morale: 10, wounds: 2}
    has: {carbine: models}
    options:
      - models: {min: 3, max: 10, default: 5, cost: 11}
      - harpoon: {cost: 25, max: 1 per 3 models, replaces: carbine}

  harpooners:
    slot: auxiliaries
    flavor: They learned on sky whales. Tanks do not even dive.
    stats: {speed: 7, aim: 4, reflex: 5, armor: 4, morale: 10}
    has: {harpoon: models}
    options:
      - models: {min: 5, max: 15, default: 8, cost: 13}
      - infiltrate

  gun-buggies:
    slot: auxiliaries
    flavor: No two are alike, and no one is the same two days running.
    stats: {speed: 14, aim: 4, reflex: 5, armor: 6, morale: 10, wounds: 3}
    has: {vehicle: 1, hail-gun: models}
    options:
      - models: {min: 1, max: 4, default: 2, cost: 40}
      - autocannon: {cost: 5, max: models, replaces: hail-gun}

  kite-raiders:
    slot: specialized
    flavor: They launch into weather that grounds everything else, including birds.
    stats: {speed: 15, aim: 3, reflex: 8, armor: 4, morale: 12}
    has: {thunder-pipe: models, flying: 1}
    options:
      - models: {min: 5, max: 12, default: 8, cost: 16}
      - flamer: {cost: 6, max: 1 per 4 models, replaces: thunder-pipe}

  the-struck:
    slot: specialized
    flavor: Lightning chose them once. They carry rods in the hope of being asked again.
    stats: {speed: 7, aim: 4, reflex: 6, armor: 5, morale: 14, wounds: 2}
    has: {storm-rod: models}
    options:
      - models: {min: 3, max: 6, default: 4, cost: 36}
      - war-howl

  gale-drake:
    slot: heavies
    cost: 145
    flavor: The clans do not tame it. They go where it goes and call that a plan.
    stats: {speed: 14, aim: 4, reflex: 6, armor: 6, morale: 13, wounds: 9}
    has: [monster, flying, lightning-breath]
    options: [war-howl]

  thunderhorn:
    slot: heavies
    cost: 130
    flavor: A placid grazer, until somebody fires the cannon on its back.
    stats: {speed: 7, aim: 4, reflex: 3, armor: 7, morale: 11, wounds: 12}
    has: [monster, sure-footed]
    options:
      - howdah: {choose: 1, default: battle-cannon, options: [battle-cannon, autocannon, hail-gun: 10]}
      - harpoon: {cost: 15, max: 2}

  land-galleon:
    slot: heavies
    cost: 205
    flavor: Six trucks, one sail and a broadside.
    stats: {speed: 10, aim: 5, reflex: 2, armor: 7, morale: 12, wounds: 14}
    has: {vehicle: 1, transport: 1, autocannon: 2}
    options:
      - deck-guns: {choose: 0-2, each: {max: any}, options: {hail-gun: 20, harpoon: 13, flamer: 56}}
