# Mass Combat, by streamofthesky. The rules are the author's; the wording and every price are ours.
format: 1
name: Mass Combat
author: streamofthesky
version: 1
about: Regiments hundreds strong, led by named heroes, fight on a grid under a referee.
origins: {prices: house}

currencies:
  points: {name: Points, short: pts, limit: 2000, origin: house}

stats:
  move: {name: Move, min: 0, max: 50, text: Squares that it may move in a turn.}
  range: {name: Range, min: 0, max: 50, text: "How far it can attack or counter, in squares."}
  attack: {name: Attack, min: 0, max: 50, text: Added to the d6 when it strikes.}
  defense: {name: Defense, min: 0, max: 50, text: What a blow against it must beat.}
  numbers: {name: Numbers, min: 1, max: 100000, text: "Soldiers still fighting: its health, and the weight of its blows."}

limits:
  hq:
    min: 1
    message: The army has no HQ.
    remedy: Give one unit the free HQ option.
    origin: ruling
  constructs:
    count: astral-construct
    max: construct
    message: "Astral Constructs: {have}, but the army's uses of Construct allow {bound}."
    remedy: Remove {gap}, or give a unit Construct.
    origin: ruling
