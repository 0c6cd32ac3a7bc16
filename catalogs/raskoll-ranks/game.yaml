# RASKOLL EUROPA, the mass battle game. Factions and attributes are in ../raskoll.
format: 1
extends: raskoll
name: "RASKOLL EUROPA: Rank-and-File"
about: Regiments clash in formation with fistfuls of d6, until one side's nerve gives way.

currencies:
  points: {name: Points, short: pts, limit: 1000, origin: house}

stats:
  size: {name: Size, default: 1, min: 1, max: 1000, text: "Its ranks still standing: one d6 each, and one lost for each Wound."}
  quality: {name: Quality, short: Q, default: 4, min: 1, max: 6, suffix: +, text: The d6 roll that deals a Wound. Lower is better.}

abilities:
  core-density: {origin: author, reminder: "Suffers 1 Wound fewer each round, except from Energy attacks."}
  energy: {origin: ruling, reminder: "Its attacks are not kinetic, so Core Density does not reduce them."}
  code-lock: {origin: author, reminder: Tests Morale only if it is flanked or its controlling hero is destroyed.}
  northern-fury: {origin: author, reminder: Charges farther.}
