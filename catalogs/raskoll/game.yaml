# RASKOLL EUROPA: what its three games share. The setting and the rules are the author's.
# The wording, every profile, every price and every list limit are ours.
format: 1
name: RASKOLL EUROPA
version: 1
playable: no
about: Feudal lords and machine minds fight over a Europe that a rogue AI has burnt.
origins: {prices: house, units: house, options: house, abilities: house, weapons: house}

stats:
  might: {name: Might, min: -50, max: 50, text: Strength of arm.}
  wit: {name: Wit, min: -50, max: 50, text: Quickness of eye and mind.}
  will: {name: Will, min: -50, max: 50, text: Nerve and command.}
  sync: {name: Sync, min: -50, max: 50, text: Rapport with nanites and machines.}

factions:
  french: {name: French, colour: "#23408e"}
  skald-born: {name: Skald-Born, colour: "#1f5f6b"}
  terra-forged: {name: Terra-Forged, colour: "#7a4a1c"}
  dominion: {name: DOMINION, colour: "#7d1620"}
  synthel: {name: Synthel, colour: "#55308a"}
