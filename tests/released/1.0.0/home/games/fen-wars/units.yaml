# yaml-language-server: $schema=schema.json
#
# To make a unit, copy one and change it. Its name comes from its id: war-band is "War Band".
units:
  captain:
    slot: heroes
    cost: 85
    stats: {models: 4, fight: 3, armor: 4, nerve: 9}
    has: [sword]  # what it always has
    options: [veterans, shields, mounted]  # what it may buy
    flavor: With three friends who have never seen her run.

  spearmen:
    slot: troops
    cost: 80
    stats: {models: 10, armor: 5}
    has: [spear]
    options: [veterans, shields, reinforcements]

  archers:
    slot: troops
    cost: 55
    stats: {models: 8, move: 7, nerve: 6}
    has: [bow]
    options: [veterans, reinforcements]

  knights:
    slot: elites
    cost: 120
    stats: {models: 5, fight: 3, armor: 3, nerve: 8}
    has: [lance, mounted]
    options: [veterans]
  eel-catchers: {slot: troops, cost: 45, stats: {models: 6}, has: [spear], options: [bog-sense]}

weapons:
  sword: {stats: {strikes: 2}}
  spear: {stats: {range: 2}}
  bow: {stats: {range: 18}}
  lance: {stats: {strikes: 2, pierce: 1}}

# An ability is a rule that prints on the card. "add" changes a stat, and "excludes" forbids a pair.
abilities:
  veterans: {cost: 15, reminder: Re-roll misses.}
  shields: {cost: 15, add: {armor: -1, move: -1}, excludes: mounted, reminder: "Saves one better, and moves 1″ less."}
  mounted: {cost: 15, add: {move: 4}, reminder: Moves 4″ further.}
  bog-sense: {cost: 4, reminder: "Ignores marsh: always."}

# An option that is only a change of numbers. This one can be bought up to five times.
options:
  reinforcements: {cost: 10, max: 5, add: {models: 1}, reminder: One more model.}
