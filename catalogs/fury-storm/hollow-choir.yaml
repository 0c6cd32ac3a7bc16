faction: hollow-choir

factions:
  hollow-choir:
    colour: "#4b2a73"
    emblem: moon
    text: >-
      Empty suits of armor that sing. They are few, slow and very hard to fell, and their lances pierce tanks but
      are wasted on a mob. They win by Clashes of Wills, which stop the enemy from doing what it came to do.
    has: dread-harmony

abilities:
  dread-harmony:
    heading: Army rule
    reminder: An enemy that loses a Clash of Wills to it has −2 Morale until the end of the next turn.
  processional:
    heading: Orders
    cost: 20
    reminder: 'Morale Test: a unit within 18" counts as planted this turn, even if it moves up to its Speed.'
  reprise:
    heading: Orders
    cost: 20
    reminder: 'Morale Test: a unit within 12" regains d3 wounds, which may raise a fallen model.'
  dirge:
    cost: 15
    reminder: 'Clash of Wills: an enemy within 24" cannot move this turn.'
  beckon:
    cost: 20
    reminder: 'Clash of Wills: move an enemy within 24" up to 6" toward this unit. It is not planted this turn.'
  hush:
    cost: 30
    reminder: 'Clash of Wills: an enemy within 18" cannot shoot this turn.'
  fade:
    cost: 15
    reminder: 'Morale Test: in place of moving, set it down within 12", over 6" from every enemy.'

weapons:
  chime: {cost: 8, stats: {power: 9, weapon: charging, shots: 2, range: 24}}
  tone-lance: {cost: 12, stats: {power: 12, weapon: focus, shots: 1, range: 30}}
  keening-horn: {cost: 14, stats: {power: 8, weapon: static, shots: 5, range: 30}}
  descant: {cost: 45, stats: {power: 12, weapon: focus, shots: 2/3, range: 36}}
  great-bell: {cost: 80, stats: {power: 13, weapon: static, shots: 5, range: 48}}

units:
  precentor:
    slot: hq
    cost: 70
    price-note: It pays for its Morale and its Orders, which no duel uses.
    flavor: It raises one hand, and a mile away men forget what they were shouting.
    stats: {speed: 5, aim: 3, reflex: 4, armor: 6, morale: 17, wounds: 4}
    has: [tone-lance, processional, dirge, beckon]
    options: [reprise, hush]

  walking-reliquary:
    slot: hq
    cost: 105
    flavor: Whatever began the song is still inside.
    stats: {speed: 4, aim: 3, reflex: 2, armor: 8, morale: 18, wounds: 6}
    has: [monster, keening-horn, reprise, hush]
    options: [processional, beckon]

  cantor:
    slot: field-commander
    cost: 75
    flavor: It sings the first line. The guns give the response.
    stats: {speed: 5, aim: 3, reflex: 5, armor: 6, morale: 15, wounds: 4}
    has: [descant, processional]
    options: [dirge, reprise, fade]

  the-soloist:
    slot: war-hero
    cost: 200
    flavor: The rest of the Choir falls silent to listen. So, soon, does the enemy.
    stats: {speed: 7, aim: 2, reflex: 9, armor: 7, morale: 18, wounds: 6}
    has: {descant: 2, hush: 1}
    options: [fade]

  choristers:
    slot: troops
    flavor: Shoot one open and there is nothing inside but the note.
    stats: {speed: 5, aim: 3, reflex: 3, armor: 6, morale: 14, wounds: 2}
    has: {tone-lance: models}
    options:
      - models: {min: 4, max: 10, default: 6, cost: 29}
      - keening-horn: {cost: 7, max: 1 per 3 models, replaces: tone-lance}

  bell-ringers:
    slot: troops
    flavor: They come up the street at a walking pace, and the windows go first.
    stats: {speed: 5, aim: 3, reflex: 4, armor: 6, morale: 14, wounds: 2}
    has: {chime: models}
    options:
      - models: {min: 4, max: 10, default: 5, cost: 25}
      - descant: {cost: 55, max: 1 per 5 models, replaces: chime}

  the-enthralled:
    slot: troops
    flavor: Prisoners who listened. They are not guarded.
    stats: {aim: 5, reflex: 2, armor: 4, morale: 14}
    has: {carbine: models}
    options:
      - models: {min: 8, max: 20, default: 12, cost: 5}

  echoes:
    slot: auxiliaries
    flavor: You hear them behind you first. Then that is where they are.
    stats: {speed: 8, aim: 3, reflex: 8, armor: 5, morale: 14}
    has: {chime: models, fade: 1}
    options:
      - models: {min: 4, max: 8, default: 5, cost: 15}
      - infiltrate

  mourners:
    slot: auxiliaries
    flavor: They begin the lament early, to save time.
    stats: {speed: 4, aim: 4, reflex: 2, armor: 6, morale: 15, wounds: 2}
    has: {keening-horn: models, dirge: 1}
    options:
      - models: {min: 2, max: 5, default: 3, cost: 18}

  censer-drones:
    slot: auxiliaries
    flavor: They swing on chains that are not attached to anything.
    stats: {speed: 10, aim: 4, reflex: 6, armor: 5, morale: 12}
    has: {flamer: models, flying: 1}
    options:
      - models: {min: 3, max: 8, default: 4, cost: 18}
      - smoke

  seraphs:
    slot: specialized
    flavor: The high notes.
    stats: {speed: 12, aim: 3, reflex: 8, armor: 6, morale: 16, wounds: 2}
    has: {descant: models, flying: 1}
    options:
      - models: {min: 2, max: 5, default: 3, cost: 51}
      - beckon

  tomb-wardens:
    slot: specialized
    flavor: They have held the same door for nine centuries, and have brought it with them.
    stats: {speed: 4, aim: 3, reflex: 3, armor: 7, morale: 16, wounds: 3}
    has: {chime: models}
    options:
      - models: {min: 3, max: 6, cost: 46}
      - descant: {cost: 62, max: 1 per 3 models, replaces: chime}

  carillon:
    slot: heavies
    cost: 170
    flavor: A bell tower that has come to find its congregation.
    stats: {speed: 4, aim: 3, reflex: 1, armor: 8, morale: 15, wounds: 7}
    has: [vehicle]
    options:
      - belfry: {choose: 1, default: great-bell, options: [great-bell, descant: 30]}
      - chime: {cost: 13, max: 2}

  basso-colossus:
    slot: heavies
    cost: 205
    flavor: Its voice is too low to hear. Buildings notice.
    stats: {speed: 6, aim: 3, reflex: 3, armor: 7, morale: 17, wounds: 12}
    has: {monster: 1, descant: 1, keening-horn: 1, sure-footed: 1}
    options: [dirge]
