# Fury Storm. The rules are the author's; the wording, the factions and every price are ours.
format: 1
name: Fury Storm
version: 1
about: Armies of up to 400 miniatures trade fire in foul weather, while their commanders fight a battle of wills.
origins: {prices: house, factions: house, units: house, options: house, abilities: house, weapons: house}

currencies:
  points: {name: Points, short: pts, limit: 1500, origin: house}

slots:
  hq: {name: HQ, min: 1, max: 1, text: Commands and supports from the rear.}
  field-commander: {name: Field Commander, max: 1, text: Leads from the front and steadies the line.}
  war-hero: {name: War Hero, max: 1, text: One warrior who can turn a battle.}
  troops: {name: Troops, min: 3, max: 8, text: The body of the army.}
  auxiliaries: {name: Auxiliaries, max: 6, text: Units fitted out for one job.}
  specialized: {name: Specialized Forces, max: 3, text: A few of the very best.}
  heavies: {name: Heavies, max: 5, text: The biggest guns and the biggest bodies.}

limits:
  models:
    max: 400
    message: "The army has {have} models, and may have at most {bound}."
    remedy: Remove {gap}.
    origin: ruling

stats:
  models: {name: Models, short: Mdl, default: 1, min: 1, max: 400, text: Miniatures in the unit.}
  speed: {name: Speed, short: Spd, type: decimal, default: 6, min: 0, max: 1000, suffix: '"', text: Inches that it moves without double-timing.}
  aim: {name: Aim, min: 0, max: 100, suffix: +, text: "The d6 roll that it needs to hit, before modifiers. Lower is better."}
  reflex: {name: Reflex, short: Ref, min: 0, max: 100, text: "Quickness. No rule tests it yet, as hand-to-hand is unwritten."}
  armor: {name: Armor, short: Arm, min: 0, max: 100, text: Taken from a weapon's Power to give the d6 roll that ignores a hit.}
  morale: {name: Morale, short: Mor, min: 0, max: 100, text: "A Morale Test passes on a d20 of this or less, and a Clash of Wills adds it."}
  wounds: {name: Wounds, short: Wnd, default: 1, min: 1, max: 1000, origin: house, text: Unsaved hits that fell one model.}

weapon-stats:
  power: {name: Power, short: Pow, min: 0, max: 100, text: How hard a hit is to ignore.}
  weapon:
    name: Type
    choices: [static, focus, charging]
    default: charging
    text: Whether and how well it fires on the move.
  shots: {name: Shots, type: text, default: 1, text: "Dice for each model. 1/2 is one after moving and two otherwise."}
  range: {name: Range, type: decimal, min: 0, max: 1000, suffix: '"', text: How far it reaches.}
