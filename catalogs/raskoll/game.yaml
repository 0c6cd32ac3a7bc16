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

# The names are the author's. What each faction is like at the table is ours.
factions:
  french:
    name: French
    colour: "#23408e"
    emblem: fleur-de-lis
    text: Knights and levies who answer the machines with steel, drill and pride. Steady, well led and good at most things.
  skald-born:
    name: Skald-Born
    colour: "#1f5f6b"
    emblem: wolf
    text: Raiders from the north, with witches who sing to nanites. They hit first and hardest, and wear little armor.
  terra-forged:
    name: Terra-Forged
    colour: "#7a4a1c"
    emblem: hammer
    text: Miners who sat out the Great Burn underground and came up denser. Few, slow and very hard to wear down.
  dominion:
    name: DOMINION
    colour: "#7d1620"
    emblem: eye
    text: One mind in many bodies. Cheap drones screen its great constructs, and none of them knows fear.
  synthel:
    name: Synthel
    colour: "#55308a"
    emblem: circuit
    text: A clergy of synthetic minds that serves pure logic. Frail and costly, with the finest energy weapons.
