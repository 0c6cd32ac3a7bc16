reference:
  credit:
    text: The rules are those that Fury Storm's author posted on a blog. We do not know the author's name. The wording here is ours.

  turn:
    name: The turn
    on-card: yes
    text: Roll for the weather, then for who leads. The lead changes hands every turn. Both players finish each phase before the next begins.
    steps:
      - "Organization: attempt Orders and Abilities."
      - "Movement: move up to Speed, or double-time."
      - "Attack: declare every shot and assault, then shoot, then fight hand to hand."

  morale:
    name: Orders and Morale
    on-card: yes
    text: An Order lends another unit a rule for a time. An Ability is the unit's own. Either needs a passed Morale Test, and some a Clash of Wills too.
    table:
      - [Test, Roll, Succeeds]
      - [Morale Test, d20, at or under Morale]
      - [Clash of Wills, d20 + Morale each, if the challenger is higher]
    house: A unit attempts each of its Orders and Abilities at most once a turn.

  movement:
    on-card: yes
    table:
      - [State, When, Effect]
      - [Planted, It did not move, May fire static weapons and claim good cover]
      - [Pinned, "By choice, when shot at", "Counts as planted, but every stat is 1 worse next turn"]
      - [Double time, It moves up to twice its Speed, Cannot fire]
      - [Winded or stunned, It double-times over 3" beyond its Speed, "Needs 1 more to hit, half Speed next turn, Reflex 2"]
    rulings:
      - The author lists the penalty to a winded unit's aim twice. It applies once.
      - Half Speed and half range are not rounded.

  weapon-types:
    name: Weapon types
    on-card: yes
    table:
      - [Type, After moving]
      - [Static, Cannot fire]
      - [Focus, "Half range, and needs 1 more to hit"]
      - [Charging, No penalty]
    rulings: Shots of 1/2 are one after moving and two otherwise. A single number holds either way.

  shooting:
    on-card: yes
    text: A unit fires as a whole, at a unit in range of which it can see a quarter. Each shot hits on a d6 of Aim or more, changed as below. A 1 always misses.
    table:
      - [When, Roll needed]
      - [The target is within 12", −2]
      - ["The target has 15 or more models, or is a vehicle or monster", −1]
      - [The weapon has recoil, "+1"]
      - [A focus weapon fires after moving, "+1"]
      - [The shooter is winded or stunned, "+1"]
      - [The target moved over 11", "+1"]
      - [The target is in bad cover, "+1"]
      - [The target is in good cover, "+2"]
    rulings:
      - If the roll needed is over 6, nothing hits.
      - Models that have fallen do not shoot back.

  armor:
    on-card: yes
    text: Each hit is ignored on a d6 of Power − Armor or more, so always if that is 1 or less. If it is 7 or more, roll two dice for 6s.
    rulings:
      - Both dice must show 6.
      - In a unit of mixed weapons, the models with the cheapest fall first.
    house: Each hit that is not ignored is one wound. Wounds fill one model at a time.

  weather:
    on-card: yes
    text: One d6 decides it.
    table:
      - [d6, Weather, Effect]
      - [1, Rain, Shots over 21" need 2 more]
      - [2, Cold, A winded unit takes 6 turns to recover]
      - [3, Heat, Every unit is winded from turn 5]
      - [4, Windstorm, 'Double time is 3" shorter, but at least 6"']
      - [5, Thunderstorm, Vehicles need 1 more to hit. Three Power 12 blasts scatter]
      - [6, Fog, Shots over 12" need d3 more]
    rulings:
      - Rain, thunderstorms and fog all make a shot harder, whichever sign the author gives them.
      - Fog's d3 is rolled once, for the whole battle and both sides.
    house: Players may agree on clear weather, which changes nothing. The odds assume it unless told otherwise.

  cover:
    text: Terrain should fill a quarter to a half of the board. A model that no shooter can see cannot be killed, except by a blast or a weapon that ignores cover.
    table:
      - [Terrain, Such as, Cover]
      - [Obstacle, "Barricades, low walls", 'Bad if half hidden. Good if also within 1" and planted or pinned. It may be crossed but not stood on']
      - [Feature, Anything large that blocks sight, "Bad on top of it; otherwise as an Obstacle"]
      - [Area, "Woods, ruins, rocks", Bad if half of the unit is inside]
      - [Hazard, Anything dangerous, As agreed before the game]
      - ["Any, for a vehicle", "—", "Good if more than half hidden; otherwise none"]

  armies:
    name: Armies and victory
    text: Armies of equal points meet on a board from 4 by 6 to 6 by 8 feet. The author has not yet written hand-to-hand combat or objectives.
    rulings: The author's scale of up to 400 models is a limit on each army.
    house:
      - An army is of one faction, and of 1,500 points unless the players agree otherwise.
      - A player wins when the enemy has no unit left.
      - The author wished for a points calculator for vehicles and HQs. Custom Vehicle and Custom HQ are ours.

  odds:
    name: How the odds are worked out
    origin: ruling
    text: >-
      Two units trade fire at a fixed distance, each keeping its cover and its pace. The first side shoots first in odd
      rounds, and the second in even ones. Orders, Abilities, cold, windstorms and scattered blasts play no part.
