# RASKOLL EUROPA, the skirmish game. Factions and attributes are in ../raskoll.
format: 1
extends: raskoll
name: "RASKOLL EUROPA: Skirmish"
about: Small warbands fight model by model on 1d10, and spend Focus on heroic feats.

currencies:
  points: {name: Points, short: pts, limit: 300, origin: house}

stats:
  defense: {name: Defense, short: Def, min: 0, max: 100, text: What an attack on the model must reach.}
  wounds: {name: Wounds, short: Wnd, default: 1, min: 1, max: 1000, text: The hits that remove it.}
  focus: {name: Focus, min: 0, max: 100, formula: "max(0, will + sync)", origin: house, text: Points to spend on its abilities. They are not refilled.}

abilities:
  ranged: {origin: author, reminder: Attacks with Wit in place of Might.}
  healing-swarm: {origin: author, reminder: "2 Focus, once an activation: heal 1 Wound."}
