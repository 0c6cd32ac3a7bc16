units:
  king:
    tags: king
    min: 1
    max: 1
    flavor: The rightful monarch of Baucus. So is the other one.
    stats: {speed: 1, strength: 5, defense: 4, stamina: 4, morale: 3}
    has: sovereign

  # Ordinary units cost 1 unit point.
  footman:
    cost: 1
    flavor: He was promised a farm, and means to live to see it.
    stats: {speed: 1, strength: 4, defense: 4, stamina: 3, morale: 2}
  horseman:
    cost: 1
    flavor: In by noon, out by dusk, and home to tell it first.
    stats: {speed: 2, strength: 5, defense: 3, stamina: 3, morale: 1}
  berserker:
    cost: 1
    flavor: He was issued a shield, and threw it at somebody.
    stats: {speed: 1, strength: 7, defense: 2, stamina: 3, morale: 2}
  gatekeeper:
    cost: 1
    flavor: Nobody has the right papers.
    stats: {speed: 1, strength: 2, defense: 5, stamina: 2, morale: 2}
  herald:
    cost: 1
    flavor: Reciting the King's titles has cleared more roads than any sword.
    stats: {speed: 1, strength: 2, defense: 3, stamina: 3, morale: 5}
  outrider:
    cost: 1
    flavor: She knows all thirteen zones, and the back door of each.
    stats: {speed: 3, strength: 3, defense: 3, stamina: 2, morale: 1}
    has: far-sight
  friar:
    cost: 1
    flavor: Prayer first, then the needle.
    stats: {speed: 1, strength: 2, defense: 3, stamina: 3, morale: 3}
    has: {mend: 2}

  # Special units cost 1 item point as well.
  giant:
    tags: special
    cost: {unit-points: 1, item-points: 1}
    flavor: Paid in sheep, weekly.
    stats: {speed: 1, strength: 9, defense: 3, stamina: 4, morale: 3}
  champion:
    tags: special
    cost: {unit-points: 1, item-points: 1}
    flavor: She has died for the King in three ballads, and corrects the singers.
    stats: {speed: 1, strength: 5, defense: 4, stamina: 4, morale: 3}
    has: bodyguard
  wyvern:
    tags: special
    cost: {unit-points: 1, item-points: 1}
    flavor: It is on the royal arms because it ate the previous design.
    stats: {speed: 3, strength: 7, defense: 3, stamina: 3, morale: 3}
  assassin:
    tags: special
    cost: {unit-points: 1, item-points: 1}
    flavor: Two knives, and no opinion on the succession.
    stats: {speed: 2, strength: 10, defense: 2, stamina: 2, morale: 0}
    has: unseen

abilities:
  sovereign: {origin: author, reminder: The battle is lost if he dies.}
  far-sight: "Each turn, learn where one enemy unit is ordered to go before you give your orders."
  mend: {limited: yes, reminder: "In place of attacking, remove 1 damage from a unit in its zone."}
  bodyguard: May fight in the King's place when he is attacked in its zone.
  unseen: "Alone, it may enter any zone, whatever the Morale there."
