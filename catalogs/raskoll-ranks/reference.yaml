reference:
  round:
    name: The round
    on-card: yes
    text: Both sides take each step at the same time.
    steps:
      - Declare charges.
      - Each engaged unit rolls a d6 for each point of its Size. Each die of its Quality or more is a Wound.
      - Core Density takes 1 from the Wounds that a unit suffers from kinetic attacks.
      - Each engaged unit tests Morale, on 2d6 + Will.
      - A unit that routed in the last round tries to Rally.
    rulings:
      - Each Wound removes one point of Size, once both units have rolled.
      - Every unit uses its commander's Will while he lives, even if its own is higher. With no commander, it uses the Will on its card.
    house: A charge is up to twice a unit's Move, and 3" more with Northern Fury.

  morale:
    name: Morale, rout and Rally
    on-card: yes
    origin: ruling
    text: A Morale Test is passed if it reaches the Wounds suffered this round, after Core Density. It is taken only if both units still stand. Code Lock's controlling hero is its army's commander.
    table:
      - [State, How, Effect]
      - [Shaken, It fails a test, "Quality is 1 worse for good, 6+ at worst"]
      - [Routing, It fails while shaken, "Next round it deals no Wounds, and tries to Rally in place of its test"]
      - [Rallied, "2d6 + Will is {rally}", "It is back, still shaken"]
      - [Swept, It fails to Rally, It is removed]

  victory:
    on-card: yes
    origin: house
    text: An army wins when every enemy unit is destroyed or swept from the field.

  table:
    name: Battles at the table
    origin: ruling
    text: The players move the models and measure. The app rolls, keeps count, and holds each order to these rules.
    rulings:
      - A charge that is within reach arrives, and engages both units until one is out or the players say that they have parted.
      - A unit strikes once a round, at one enemy that it is engaged with. If its player names none, that is the first on the list.
      - A Morale Test that no roll could fail is not rolled.
      - A unit that is charged in the flank stays flanked until that enemy is out, or they have parted.
      - A routing unit tries to Rally at the end of the round after it routed, whether or not it is fought.
    house: A Volley's half is rounded down, and its Wounds land, and count for Morale, with those of the round's fights.
