reference:
  credit:
    text: The rules are those that Fury Storm's author posted on a blog. We do not know the author's name. The wording here is ours.

  turn:
    name: The turn
    on-card: yes
    text: Roll for the weather, then for who leads. The lead changes hands every turn. Both players finish each phase, the leader first, before the next begins.
    steps:
      - "Organization: attempt Orders and Abilities."
      - "Movement: move up to Speed, or double-time."
      - "Attack: declare every shot and assault, then shoot, then fight hand to hand."

  victory:
    on-card: yes
    origin: house
    text: A player wins when the enemy has no unit left.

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
      - [State, Rule]
      - [Planted, It did not move. It may fire static weapons and claim good cover]
      - [Pinned, "By choice, when shot at. As planted against those shots, but every stat is 1 worse next turn"]
      - [Double time, "It moves more than its Speed, up to twice as far, and cannot fire"]
      - [Winded, 'It double-timed over 3" beyond its Speed, or is stunned. It needs 1 more to hit, and has Reflex 2 and, next turn, half Speed']
    rulings:
      - A winded unit's penalty to hit applies once, though the author lists it twice.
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
    text: >-
      Each living model fires at one enemy unit that is in range and a quarter in sight. A shot hits on a d6 of Aim or
      more, changed as below and by weather; a 1 misses. Start from Aim: a weapon's rolls to hit hold only if nothing
      else applies.
    table:
      - [Needs, When]
      - [−2, The target is within 12"]
      - [−1, "The target has 15 or more living models, or is a vehicle or monster"]
      - [+1 each, 'Recoil; a focus weapon after moving; the shooter is winded or stunned; the target moved over 11"; it is in bad cover']
      - ["+2", The target is in good cover]
    rulings:
      - If it needs over 6, it misses.
      - The fallen do not shoot back.

  cover:
    on-card: yes
    table:
      - [Cover, When]
      - [Bad, "Half hidden, half inside woods or ruins, or on top of a feature"]
      - [Good, 'Half hidden by terrain within 1", and planted or pinned. Only bad if it moved']
      - [Vehicle, "Good if more than half hidden, even if it moved. Never bad"]

  armor:
    on-card: yes
    text: Each hit is ignored on a d6 of Power − Armor or more, so always if that is 1 or less. If it is 7 or more, roll two dice for 6s.
    rulings:
      - Both dice must show 6.
      - In a unit of mixed weapons, the models with the cheapest fall first.
    house: Each hit that is not ignored is one wound. Wounds fill one model at a time.

  weather:
    on-card: yes
    table:
      - [Weather, d6, Effect]
      - [Rain, 1, Shots over 21" need 2 more]
      - [Cold, 2, A winded unit takes 6 turns to recover]
      - [Heat, 3, Every unit is winded from turn 5]
      - [Windstorm, 4, 'Double time is 3" shorter, but at least 6"']
      - [Thunderstorm, 5, Vehicles need 1 more to hit. Three Power 12 blasts scatter]
      - [Fog, 6, Shots over 12" need d3 more]
    rulings:
      - Rain, thunderstorms and fog all make a shot harder.
      - Fog's d3 is rolled once, for the whole battle and both sides.
    house: Players may agree on clear weather, which changes nothing.

  terrain:
    text: Terrain should fill a quarter to a half of the board. A model that no shooter can see cannot be killed, except by a blast or a weapon that ignores cover.
    table:
      - [Terrain, Such as, Notes]
      - [Obstacle, "Barricades, low walls", It may be crossed but not stood on]
      - [Feature, Anything large that blocks sight, It may be climbed]
      - [Area, "Woods, ruins, rocks", "—"]
      - [Hazard, Anything dangerous, Its effect and its cover are agreed before the game]

  armies:
    text: Armies of equal points meet on a board from 4 by 6 to 6 by 8 feet. The author has not yet written hand-to-hand combat or objectives.
    rulings: The author's scale of up to 400 models is a limit on each army.
    house:
      - An army is of one faction, and of 1,500 points unless the players agree otherwise.
      - The author wished for a points calculator for vehicles and HQs. Custom Vehicle and Custom HQ are ours.

  table:
    name: Battles at the table
    origin: ruling
    text: The players move the models and measure. The app rolls, keeps count, and holds each order to these rules.
    rulings:
      - The weather is rolled unless the battle's set-up has chosen one, which may be clear.
      - Turn order is a d6 each. The higher leads in the first turn, and a tie is rolled again.
      - A unit that is winded stays so for the rest of that turn and all of the next, or of the next six in the cold. Heat cannot be shaken off.
      - A unit that is stunned is as if winded for the rest of that turn. In the next it only has half Speed, in any weather.
      - A windstorm takes 3" from the farthest that a unit can double-time, and never makes that less than its Speed.
      - A thunderstorm's three blasts fall in every turn, between Movement and Attack, and cannot be skipped. The players scatter them, and each model under one takes a hit.
      - A unit may choose to be pinned at any time in the Attack phase, since the players declare the shots. That does nothing for its own fire. Next turn its Speed, Aim, Armor and Morale are 1 worse.
      - A shot that was declared at a unit that has since fallen is lost.
      - Cover depends on where the shooter stands, so it is given with each shot.
      - An Order is for a unit other than the one that gives it. A use of a limited Ability is spent even if its test fails.
    house:
      - A challenger that does not win a Clash of Wills has lost it, for Dread Harmony and Skyfire.
      - The hits of a blast, a Fire Mission or Skyfire need no roll to hit, and take no notice of cover.
      - A unit that leaves a transport, or its wreck, has moved. One inside is safe from those hits too, and cannot be beckoned.

  odds:
    name: How the odds are worked out
    origin: ruling
    text: >-
      Two units trade fire, each keeping its cover and its pace. The first side shoots first in odd
      rounds, and the second in even ones. The weather is clear unless another is chosen.
      Orders, Abilities, cold, windstorms and scattered blasts play no part.
    rulings:
      - The distance stays as it is unless a unit advances. One that does moves as each round begins, in that round's order, until the shortest gun that it began with is in range.
      - It moves its Speed, or half if it is winded, or just enough to be in range. It counts as having moved that far in that round, and as planted in any other.
