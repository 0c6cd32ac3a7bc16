# Dice Pool. The rules and the prices are the author's, but for Range; the wording is ours.
format: 1
name: Dice Pool
version: 1
about: Design every unit yourself, die by die, and field it as an index card.

currencies:
  points: {name: Points, short: pts, limit: 500, origin: house}

settings:
  scale:
    choices: [command, skirmish]
    default: command
    text: In Command a unit pays once. In Skirmish it pays for each member.

stats:
  members: {name: Members, short: Mbr, default: 1, min: 1, max: 1000, text: How many are in the unit. In Command they fight as one.}
  speed: {name: Speed, short: Spd, min: 0, max: 100, suffix: '"', text: Its base movement.}
  initiative: {name: Initiative, short: Init, min: 0, max: 100, suffix: d6, text: Rolled and totalled each round. The higher total may interrupt.}
  veterancy: {name: Veterancy, short: Vet, min: 0, max: 100, suffix: d6, text: "Bonus dice gained each round, to add to any roll or to save up."}
  accuracy: {name: Accuracy, short: Acc, min: 0, max: 100, suffix: d6, text: Each success is a hit.}
  range: {name: Range, short: Rng, min: 0, max: 1000, suffix: '"', text: How far it attacks. 0 is melee.}
  damage: {name: Damage, short: Dmg, min: 0, max: 100, suffix: d6, text: Rolled for each hit. Each success is a wound.}
  soak: {name: Soak, min: 0, max: 100, suffix: d6, text: Each success blocks one wound.}
  coherency: {name: Coherency, short: Coh, min: 0, max: 100, suffix: '"', text: How far apart its members may stand.}
  morale: {name: Morale, short: Mor, min: 0, max: 100, suffix: d6, text: Rolled after heavy casualties. With no success the unit breaks.}
  wounds:
    name: Wounds
    short: Wnd
    min: 1
    max: 1000
    formula: max(1, soak // 3 if scale is skirmish else soak)
    text: "In Command, one for each Soak die. In Skirmish, each member has one for every three."
