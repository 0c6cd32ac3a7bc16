# Armies of Honour, by Angst. The rules and the prices are the author's; the wording, profiles and items are ours.
format: 1
name: Armies of Honour
author: Angst
version: 1
about: Two Kings, each with a handful of followers, hunt one another across the thirteen zones of Baucus.
origins: {units: house, options: house, abilities: house}

currencies:
  unit-points: {name: Unit Points, short: UP, limit: 5}
  item-points: {name: Item Points, short: IP, limit: 2}

stats:
  speed: {name: Speed, min: 0, max: 100, text: Zones that it can cross in a turn.}
  strength: {name: Strength, min: 0, max: 100, text: Its attack. Each 5 or part of 5 is one blow.}
  defense: {name: Defense, min: 0, max: 100, text: Its armor. Each 5 or part of 5 meets one blow.}
  stamina: {name: Stamina, default: 1, min: 1, max: 1000, text: The damage that kills it.}
  morale: {name: Morale, min: 0, max: 100, text: "Summed over a group, it decides who may enter whose zone."}
