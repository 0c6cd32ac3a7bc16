faction: calipsum-directorate

factions:
  calipsum-directorate:
    colour: "#1f3f73"
    emblem: star
    text: >-
      A professional army of riflemen, guns and tanks. It finds cover, stands still and outranges the enemy, and
      its officers' Orders make ordinary soldiers very good ones.
    has: chain-of-command

abilities:
  chain-of-command:
    name: Chain of Command
    heading: Army rule
    reminder: An Order given to it also reaches one Troops unit within 6" of it.
  take-aim:
    heading: Orders
    cost: 20
    reminder: 'Morale Test: a unit within 24" needs 1 less to hit this turn, if it does not move.'
  dig-in:
    heading: Orders
    cost: 15
    reminder: 'Morale Test: the cover of a unit within 24" is one step better until it moves.'
    text: >-
      On a passed Morale Test, a friendly unit within 24" that is no vehicle counts open ground as bad cover, and
      bad cover as good, until it next moves.
  forced-march:
    heading: Orders
    cost: 10
    reminder: 'Morale Test: a unit within 24" is not winded by double-timing this turn.'
  stand-fast:
    heading: Orders
    cost: 10
    reminder: 'Morale Test: a unit within 12" is no longer stunned or winded.'
  fire-mission:
    cost: 25
    limited: yes
    max: 3
    reminder: "Morale Test: an enemy that any friendly unit can see takes d6 hits of Power 12."
  jam-signals:
    cost: 20
    reminder: 'Clash of Wills: an enemy within 36" attempts no Order or Ability this turn.'
  spotter:
    reminder: 'Morale Test: an enemy that it can see within 36" loses its cover against Heavies this turn.'
  field-repair:
    reminder: 'Morale Test: a vehicle within 3" regains d3 wounds.'

weapons:
  officers-repeater: {name: Officer's Repeater, cost: 12, stats: {power: 10, weapon: charging, shots: 3, range: 24}}
  long-rifle: {cost: 9, stats: {power: 11, weapon: static, shots: 1, range: 60}}
  pulse-rifle: {cost: 12, stats: {power: 10, weapon: focus, shots: 2/3, range: 30}}
  mortar:
    cost: 25
    tags: recoil
    stats: {power: 10, weapon: static, shots: 4, range: 60}
    reminder: Has recoil, which its rolls to hit already include.
    text: Has recoil, so it needs 1 more than Aim to hit.
  rail-gun: {cost: 45, stats: {power: 15, weapon: static, shots: 2, range: 72}}
  siege-howitzer:
    cost: 85
    tags: recoil
    stats: {power: 13, weapon: static, shots: 8, range: 96}
    reminder: Has recoil, which its rolls to hit already include.
    text: Has recoil, so it needs 1 more than Aim to hit.

options:
  directorate-support:
    name: Support weapons
    choose: up to 1 per 5 models
    each: {replaces: calipsum-rifle, max: any}
    options:
      machine-gun: 17
      rocket-tube: 17
      flamer:
        cost: 1
        price-note: To use just one, the squad must leave its rifles' best range. It pays up close.

units:
  command-post:
    slot: hq
    cost: 60
    price-note: It pays for its Morale and its Orders, which no duel uses.
    flavor: A colonel, a map table and four signallers who have not slept since the landing.
    stats: {models: 5, speed: 5, aim: 4, reflex: 4, armor: 5, morale: 15}
    has: {carbine: models, take-aim: 1, dig-in: 1}
    options: [forced-march, fire-mission, jam-signals]

  marshals-crawler:
    name: Marshal's Crawler
    slot: hq
    cost: 140
    flavor: Forty tons of armor around one armchair and the best radio on the front.
    stats: {speed: 6, aim: 4, reflex: 2, armor: 8, morale: 16, wounds: 6}
    has: {vehicle: 1, machine-gun: 1, take-aim: 1, jam-signals: 1, fire-mission: 1}
    options: [dig-in, forced-march, fire-mission, smoke]

  line-captain:
    slot: field-commander
    cost: 50
    flavor: She walks the trench upright, so that nobody else has an excuse to run.
    stats: {aim: 3, reflex: 6, armor: 6, morale: 14, wounds: 3}
    has: [officers-repeater, stand-fast, forced-march]
    options: [take-aim, dig-in]

  tank-commander:
    slot: field-commander
    cost: 235
    flavor: He gives his orders from the turret, between shots.
    stats: {speed: 8, aim: 3, reflex: 3, armor: 8, morale: 13, wounds: 7}
    has: [vehicle, battle-cannon, take-aim]
    options: [machine-gun: 35, smoke]

  paladin-suit:
    slot: war-hero
    cost: 140
    flavor: Nine were built. The Directorate will not say how many are left.
    stats: {speed: 8, aim: 2, reflex: 7, armor: 7, morale: 16, wounds: 6}
    has: [autocannon, sure-footed]
    options:
      shoulder-mount: {choose: 0-1, options: {flamer: 31, rocket-tube: 52, machine-gun: 49}}

  rifle-squad:
    slot: troops
    flavor: Ten rifles, one sergeant, and a drill for everything.
    stats: {aim: 4, reflex: 4, armor: 5, morale: 11}
    has: {calipsum-rifle: models}
    options:
      - models: {min: 5, max: 14, default: 10, cost: 12}
      - directorate-support

  conscript-platoon:
    slot: troops
    flavor: Six weeks of training, five of them marching.
    stats: {aim: 5, reflex: 3, armor: 4, morale: 8}
    has: {calipsum-rifle: models}
    options:
      - models: {min: 10, max: 40, default: 15, cost: 9}
      - machine-gun: {cost: 9, max: 1 per 10 models, replaces: calipsum-rifle}

  grenadiers:
    slot: troops
    flavor: When the line must move forward, they are the part that moves.
    stats: {aim: 4, reflex: 5, armor: 6, morale: 12}
    has: {carbine: models}
    options:
      - models: {min: 5, max: 12, default: 8, cost: 9}
      - flamer: {cost: 31, max: 1 per 4 models, replaces: carbine}
      - smoke

  pathfinders:
    slot: auxiliaries
    flavor: They were on that hill before the battle had a name.
    stats: {speed: 7, aim: 3, reflex: 6, armor: 4, morale: 12}
    has: {long-rifle: models, infiltrate: 1, spotter: 1}
    options:
      - models: {min: 3, max: 8, default: 5, cost: 13}

  weapons-teams:
    slot: auxiliaries
    flavor: One to aim, one to load, and both to complain about the weight.
    stats: {speed: 4, aim: 4, reflex: 3, armor: 5, morale: 11, wounds: 2}
    has: {machine-gun: models}
    options:
      - models: {min: 2, max: 4, default: 3, cost: 26}
      - heavier-weapons:
          choose: up to models
          each: {replaces: machine-gun, max: any}
          options: {mortar: 3, rail-gun: 8}

  sappers:
    slot: auxiliaries
    flavor: They mend our tanks and unmake theirs, with the same bag of tools.
    stats: {aim: 4, reflex: 4, armor: 5, morale: 12}
    has: {carbine: models, field-repair: 1, sure-footed: 1}
    options:
      - models: {min: 5, max: 10, cost: 7}
      - demolition-kit:
          choose: up to 2 per 5 models
          each: {replaces: carbine, max: any}
          options: {flamer: 23, rocket-tube: 28}

  mule-carrier:
    slot: auxiliaries
    cost: 75
    flavor: Slow to start, hard to stop, and never quite dry inside.
    stats: {speed: 10, aim: 4, reflex: 2, armor: 7, morale: 10, wounds: 5}
    has: [vehicle, transport, machine-gun]
    options:
      - autocannon: {cost: 18, replaces: machine-gun}
      - smoke

  directors-guard:
    name: Director's Guard
    slot: specialized
    flavor: Twenty years' service earns an interview.
    stats: {aim: 3, reflex: 6, armor: 6, morale: 15}
    has: {pulse-rifle: models}
    options:
      - models: {min: 5, max: 10, cost: 27}
      - rocket-tube: {cost: 1, max: 1 per 5 models, replaces: pulse-rifle}

  drop-troopers:
    slot: specialized
    flavor: The only soldiers in the Directorate who are paid to be surrounded.
    stats: {speed: 12, aim: 3, reflex: 7, armor: 5, morale: 14}
    has: {carbine: models, flying: 1}
    options:
      - models: {min: 5, max: 10, default: 6, cost: 7}
      - drop-weapons:
          choose: up to 1 per 3 models
          each: {replaces: carbine, max: any}
          options: {flamer: 26, rocket-tube: 39}

  bulwark-tank:
    slot: heavies
    cost: 175
    flavor: Rifle fire only tells the crew which way to turn the turret.
    stats: {speed: 8, aim: 4, reflex: 2, armor: 8, morale: 12, wounds: 8}
    has: [vehicle, machine-gun]
    options:
      - turret: {choose: 1, default: battle-cannon, options: [battle-cannon, rail-gun, autocannon]}
      - flamer: 46
      - smoke

  strider-walkers:
    slot: heavies
    flavor: A gun on stilts, for looking over walls and disapproving of what is there.
    stats: {speed: 9, aim: 4, reflex: 4, armor: 7, morale: 11, wounds: 3}
    has: {vehicle: 1, autocannon: models, sure-footed: 1}
    options:
      - models: {min: 1, max: 3, default: 2, cost: 71}

  siege-battery:
    slot: heavies
    cost: 120
    flavor: Its crew have won eleven battles and seen none of them.
    stats: {speed: 3, aim: 4, reflex: 2, armor: 6, morale: 11, wounds: 6}
    has: [vehicle, siege-howitzer]
