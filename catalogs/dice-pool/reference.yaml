reference:
  credit:
    text: The rules and prices are those of Dice Pool's author, whose name we do not know. The wording here is ours.

  scales:
    text: Players design their own units, and keep each on an index card, with art on one side.
    table:
      - [Scale, Price, Wounds]
      - [Command, Paid once for the unit, One for each Soak die]
      - [Skirmish, Paid for each member, Each member has one for every 3 Soak dice]
    rulings: Wounds are rounded down, and are at least 1 in either scale.
    house: The author leaves the price of Range blank. It is 1 point for each 6".

  round:
    name: The round
    on-card: yes
    steps:
      - Give each unit an order. Linked units may share one.
      - Roll each unit's Initiative dice, once for the unit, and add them up.
      - Carry out orders, lowest total first. A unit with a higher total may interrupt.
    rulings: Units that tie attack at once, each with the members that it had before.

  veterancy:
    on-card: yes
    text: >-
      Each round a unit gains its Veterancy dice. It may add them to any roll, which uses them up, or keep them for
      later.
    rulings: In Skirmish, each living member gains them.

  victory:
    on-card: yes
    origin: house
    text: A player wins when every enemy unit is destroyed or broken.

  orders:
    on-card: yes
    text: A unit may have the same order twice running only if it repeats.
    table:
      - [Order, Move, Effect, Repeats]
      - [Engage, Full, "Shoot or fight, whichever it can first", "No"]
      - [Fire, Half, Shoot, "No"]
      - [Assault, Full, Close to melee. +1 Accuracy die a member, "No"]
      - [Maneuver, 1½ times, Only moves, "No"]
      - [Take, —, Entrench. +1 Soak die a member, "No"]
      - [Hold, —, "Dig deeper. +1 more a round, up to its own Soak", "No"]
      - [Patrol, Half, Only after Engage. May Assault or Fire, "Yes"]
      - [Melee, —, Fight hand to hand, "Yes"]
      - [Overwatch, None, Shoot any enemy within 1½ times its Range, "Yes"]
    rulings:
      - Hold does not repeat. Entrenchment lasts until the unit moves, and adds no Wounds.
      - Overwatch keeps the longer Range that the author queries.

  attacks:
    on-card: yes
    origin: ruling
    text: >-
      Each d6 that shows {success} is a success. In Command a unit rolls as one member, however many it has, and its casualties are
      Wounds. In Skirmish every living member rolls, and casualties are members.
    steps:
      - Roll Accuracy for each living member. Each success is a hit.
      - Roll Damage for each hit. Each success is a wound.
      - The defender rolls Soak for each living member. Each success blocks a wound.
      - Wounds fill one member at a time.
      - If any got through, and casualties so far are {morale-trigger} or more, the defender rolls Morale, once for the unit. With no success, or no dice, it breaks and is out at once.

  coherency:
    text: Coherency has no rule yet, beyond how far apart members stand.

  table:
    name: Battles at the table
    origin: ruling
    text: The players move the models and measure. The app rolls, keeps count, and holds each order to these rules.
    rulings:
      - The author does not say what links units. Any friends may be linked for one order, and the rule against repeating holds for each.
      - Patrol may follow Patrol, as it repeats. Hold needs an entrenchment to improve. Take and Hold count as soon as they are ordered.
      - A unit moves once and attacks once in a round, as its order allows. Melee and Assault attack only at a distance of 0, and Assault's die is not gained under Patrol.
      - Since a higher Initiative may interrupt, the app names the lowest as next, and lets any unit act.
      - A unit that is attacked by one of equal Initiative strikes at the same moment, if its order reaches and it has not yet attacked.
      - Veterancy dice are gained as the round begins, into one pile for the unit. They are added to a whole pool, not to each member's.
      - Both players name the Veterancy dice for an attack before it is rolled. They are used up even if their roll never comes.

  odds:
    name: How the odds are worked out
    origin: ruling
    text: >-
      The higher Initiative attacks first, and the other answers with what it has left. On a tie they attack at once.
      Each living member spends the Veterancy dice every round, on Accuracy or on Soak, and never saves them.
    rulings:
      - A unit attacks only within its Range, which for melee is a distance of 0. One with a Range may still fight in melee.
      - A unit that advances moves its Speed as each round begins, until the enemy is within its Range, and may attack in the same round. The shorter Range moves first, and nobody falls back.
      - Assault's die counts only in the first round that the unit is in range. A unit that has to advance is not entrenched.
