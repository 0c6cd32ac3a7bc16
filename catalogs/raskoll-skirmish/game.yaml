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
  move: {name: Move, default: 6, min: 0, max: 100, suffix: '"', origin: house, text: How far it moves when it activates.}

slots:
  heroes: {min: 1, max: 2, origin: house, text: Those who lead. Their fall spreads panic.}
  warriors: {min: 2, max: 12, origin: house, text: The body of the warband.}
  elites: {max: 3, origin: house, text: Champions and constructs.}

abilities:
  ranged: {origin: author, reminder: 'Attacks with Wit in place of Might (house: up to 18").'}
  healing-swarm: {origin: author, reminder: "2 Focus: heal (house: 1 Wound, once an activation)."}
  northern-fury: Moves 3" farther if it ends in melee.
  reach: Attacks in melee from 2" away.
  riposte: "1 Focus: when a melee attack misses it, it attacks back at once."
  hold-fast: '1 Focus: a friend within 6" passes a panic check without rolling.'
  frenzy: "2 Focus: it attacks twice in this activation."
  stone-skin: "2 Focus: it ignores a hit, on a d10 of 6 or more."
  target-lock: "1 Focus: it re-rolls a ranged attack."
  override: '2 Focus: a friend within 12" that has not activated does so next.'
  phase-step: '1 Focus: it moves 4", through models and walls.'

options:
  gear:
    choose: 0-2
    options:
      master-weapon: {cost: 2 + wounds // 3, add: {might: 1}, not-for: ranged, reminder: +1 Might.}
      salvaged-sight: {cost: 5, add: {wit: 1}, only-for: ranged, reminder: +1 Wit.}
      scrap-plate: {cost: (3 * wounds + 1) // 2, add: {defense: 1, move: -1}, reminder: '+1 Defense, −1" Move.'}
      saints-relic:
        name: Saint's Relic
        cost: 2
        price-note: It pays for panic checks and Focus, which these fights hardly use.
        add: {will: 1}
        reminder: +1 Will.
        text: +1 Will, and so +1 Focus.
      nanite-vial:
        cost: 4
        price-note: It is priced for a healer. No other use of Focus is modelled.
        add: {focus: 2}
        reminder: +2 Focus.
