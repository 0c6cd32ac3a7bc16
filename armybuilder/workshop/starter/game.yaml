# yaml-language-server: $schema=schema.json
#
# The rules of your game. Change anything, save, and an open Army Builder follows along.
# A line that starts with # is a note to yourself. Indent with spaces, never with tabs.
format: 1
name: $name
about: Small warbands settle it with spears, bows and a handful of dice.
version: 1

# What an army is bought with, and the usual size of one.
currencies:
  points: {name: Points, short: pts, limit: 500}

# The numbers in a unit's profile. A unit that leaves one out gets its default.
stats:
  models: {default: 1, min: 1, text: How many it has. Each unsaved hit removes one.}
  move: {default: 5, suffix: ″}
  fight: {default: 4, suffix: +, text: The roll that it needs to hit.}
  armor: {default: 6, suffix: +, text: The roll that it needs to save.}
  nerve: {default: 7, text: Roll this or less on two dice to stand firm.}

# And those of a weapon.
weapon-stats:
  range: {default: 1, suffix: ″}
  strikes: {default: 1, text: Attacks for each model.}
  pierce: {text: Taken from the target's save.}

# How many units of each kind an army may have.
slots:
  heroes: {min: 1, max: 2}
  troops: {min: 2, max: 6}
  elites: {max: 1 per 250 points}

# How two units fight. Delete this section, and the game still builds lists and prints cards.
duel:
  strength: models  # what damage wears down; "left" is how much of it remains
  settings:
    distance: {default: 1, min: 1, max: 48, suffix: ″}
  distances: {near: {distance: 1}}  # where fair prices are weighed; add "middle" and "far" if you like
  attack:
    when: distance <= range
    attacks: models-left * strikes
    steps:
      - {name: To hit, roll: d6, at-least: fight, re-roll: veterans}
      - {name: Save, save: yes, roll: d6 - enemy(pierce), at-least: armor}
    damage: 1
  morale: {name: Nerve, when: left * 2 <= full, roll: 2d6, at-most: nerve}

# How its cards look. The track is a row of boxes to tick off.
card:
  colour: "#2f4660"
  emblem: swords
  tracks:
    models: {boxes: models}

# The rules in your own words, for the reference card.
reference:
  fighting:
    on-card: yes
    steps:
      - Roll a die for each strike of each model in range. It hits on its Fight or more.
      - The target saves a hit on its Armor or more, less the weapon's Pierce. Each other hit removes a model.
      - A unit that loses models and is at half strength or less flees, unless two dice show its Nerve or less.
