# Frozen: a catalog in format 1. Never edit it.
format: 1
name: Border Wars
currencies: {points: 500, relics: 2}
stats: {move: Move, fight: Fight, models: {default: 1}}
weapon-stats: {power: Power}
settings: {season: {choices: [summer, winter]}}
slots:
  heroes: {min: 1, max: 1}
  troops: {min: 2, max: 1 per 100 points}
  monsters: {max: 25%}
factions:
  north: {has: hardy, effects: {to: troops, add: {fight: 1}}}
  south: {}
abilities:
  hardy: Ignores the cold.
  shield-wall: {cost: 10, add: {move: -1}, excludes: mounted, not-for: ogre}
  mounted: {cost: 15, add: {move: 4}}
  lance: {cost: 5, requires: mounted}
  prayer: {cost: 4, limited: yes}
weapons:
  spear: {cost: 1, stats: {power: 2}}
  pike: {cost: 3, stats: {power: 3}}
options:
  crown: {cost: {points: 20, relics: 1}, unique: yes, effects: {to: army, add: {move: 1}}}
  drillmaster: {cost: 8, has: shield-wall}
  whetstone: {cost: 2, add: {power: 1}}
  snowshoes: {cost: 1, when: season is winter}
units:
  captain:
    slot: heroes
    cost: 60
    stats: {move: 5, fight: 4}
    has: {prayer: 1}
    options:
      - mounted
      - lance
      - crown
      - prayer
      - snowshoes
      - temper: {choose: 1, default: calm, options: {calm: 0, fierce: {cost: 5, multiply: {fight: 2}}}}
      - squire: {cost: 10, named: yes, options: {trumpet: 2}}
      - veteran: {cost: 7, add: {fight: 1}}
  spearmen:
    slot: troops
    stats: {move: 5, fight: 2}
    has: {spear: models}
    effects: {name: Winter pay, when: season is winter, multiply: {points: 1.5}}
    options:
      models: {min: 5, max: 15, cost: 4, set: {models: count}}
      pikes: {choose: up to 1 per 5 models, each: {replaces: spear, max: any}, options: [pike]}
      shield-wall:
      mounted:
      drillmaster:
      crown:
      whetstone:
  ogre: {slot: monsters, cost: 100, stats: {move: 6, fight: 6}, options: [drillmaster, shield-wall]}
  huscarls: {like: spearmen, faction: north, starts-with: {models: 10}}
  lancers: {slot: troops, faction: south, cost: 50}
