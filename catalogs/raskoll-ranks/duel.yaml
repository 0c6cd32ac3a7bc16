duel:
  dice: raskoll-ranks
  settings:
    rally: {name: Rally on, default: 8, min: 2, max: 20, suffix: +, origin: ruling, text: What 2d6 + Will must reach to stop a rout.}
  conditions:
    flanked: {type: flag, text: It tests Morale even with Code Lock.}
    hero-lost: {name: Hero lost, type: flag, text: "Its controlling hero is destroyed, so it tests Morale even with Code Lock."}
  blank: {size: 0, quality: 0}
  battle:
    joined: flanked
    after-losing: {hero: hero-lost}
    commander: {tag: commander, lends: will}
