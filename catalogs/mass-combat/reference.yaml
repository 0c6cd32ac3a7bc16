reference:
  credit:
    text: Mass Combat is the work of streamofthesky, who posted it in December 2014. The wording here is ours.

  round:
    name: The round
    on-card: yes
    text: One whole army takes its turns, then the other. In its turn, a unit does these in order.
    steps:
      - Move up to its Move in squares, going round enemies. Passing one draws no attack.
      - "Take one action: attack a unit within its Range, or use a special."

  blows:
    name: Striking a blow
    on-card: yes
    text: Attacks, counters, spells and Barrages are all blows.
    steps:
      - The margin is d6 + Attack − the target's Defense.
      - A roll of 1 does nothing, and nor does a margin of 0 or less. A roll of 6 has a margin of at least 1.
      - The target loses margin × the striker's present Numbers ÷ 10.
    rulings: Round damage down once, after Critical and Heavy Armor, to no less than 1.

  counters:
    on-card: yes
    text: >-
      The target of an ordinary attack strikes back if the attacker is within its Range, but a mage never counters
      infantry, scouts or constructs. Both blows use the Numbers from before. If the attacker has First Strike or the
      target has Heavy Armor, only the survivors counter.

  specials:
    name: Specials
    text: These add to what a unit's card says.
    on-card: yes
    origin: ruling
    table:
      - [Special, How it works]
      - [Backstab, "Its +3 Attack counts for every blow, counters too. It counts once, even from hiding"]
      - [Stealth, "It starts hidden if no enemy is within 2, and cannot be a target while hidden. An attack, a spell or Heal reveals it"]
      - ["Heal, Recovery", "Round down, and never go above full Numbers"]
      - [Inspiration, The leader's own unit has the bonus already]

  grid:
    name: The grid
    text: >-
      Battles are fought on squares, each of which holds one unit. A unit may move through friends, but not through
      enemies or impassable squares. Water takes Swim. A path that enters forest or mountain is shorter:
    table:
      - [Unit, Forest, Mountain]
      - [Feather Step or Wings, Move, Move]
      - [Fleet, "Move − 1, at least 1", "Move − 2, at least 1"]
      - [Any other, "1", "1"]
    rulings:
      - Distance is counted north, south, east and west, and nothing blocks sight.
      - Difficult terrain slows units on foot as it does Cavalry. Wings may cross water, but not end there.
      - Backstab needs another unit of the striker's army beside the target.
      - Galvanize works on friends only, and a unit galvanizes once a turn.
      - A construct takes orders from its army's next turn. Recovery comes once, at the end of its army's turn.
      - A unit whose player cannot see what is in its way stops short, and acts only if it still can.
      - >-
        The enemy sees a unit's type, stats and HQ. It learns the specials by Analyze, or one by one as they are used
        as actions.
    house: Inspiration gives at least +1. The maps are ours.

  victory:
    on-card: yes
    text: Destroy every enemy HQ unit, or every enemy unit that is not one. The referee may set other objectives.
    rulings: At least one unit in each army takes the free HQ option.

  leaders:
    text: >-
      A leader joins one unit, of a type shown here, and adds to its Numbers, Attack and Defense. A unit has one leader
      at most. Torrent, a sub-commander, may join it as well.
    table:
      - [Leader, Infantry, Scout, Archer, Mage, Grants]
      - [Zayed, +100/+1/+1, —, +50/−1/+1, —, "Analyze, Evade, Phalanx"]
      - [Tansley, —, +65/−1/+1, +75/0/+2, +30/−1/+1, "Fire Blast ×1, Heal ×2, Feather Step"]
      - [Angir, +75/+1/−1, —, —, +50/+1/0, "Construct ×1, Crystal Shower ×1, Teleport ×1"]
      - [Kalinah, +100/+1/0, —, +50/0/+1, —, "Cavalry, Expedience, and Critical or (archers) Barrage ×2"]
      - [Roslyn, —, +100/+1/+1, +50/0/+1, —, "Expedience, First Strike"]
      - [Torrent, any, any, any, any, Recovery]
    rulings:
      - Each of them appears at most once in an army.
      - A grant that the unit's type cannot use lapses, as Zayed's Phalanx does on archers. One that clashes with another special is an error.

  restrictions:
    name: Who may have what
    table:
      - [Special, Rule]
      - [Heavy Armor, "Never on archers, mages or scouts, nor with Fleet, First Strike or Stealth"]
      - ["Cavalry, Fleet", Never on scouts]
      - [Barrage, Archers only]
      - [Phalanx, Infantry only]
      - [Swim, "Infantry, scouts and constructs"]
    rulings:
      - Any unit but a construct may buy specials, and any unit may buy Numbers, Attack and Defense in steps.
      - An army has no more Astral Constructs than uses of Construct.
      - A made-up unit with a base Attack outside 3–10, or Defense outside 5–12, is legal, with a warning.
    house: A referee's list may have no points limit.

  odds:
    name: How the odds are worked out
    origin: ruling
    text: >-
      In a duel, a unit moves toward its enemy until it is within its own Range (and within 2 squares of a hidden
      enemy). It then takes the first of these actions that it can, and Recovery comes last.
    steps:
      - Heal itself, at half of its full Numbers or less.
      - Cast the first that reaches of Lightning Strike, Crystal Shower, Fire Blast and Blizzard. The last two need a distance of 3 or 4, to spare the caster.
      - Attack, if within Range.
      - Fire a Barrage.
      - Move again, with Expedience.
    rulings: Analyze, Construct, Galvanize, Inspiration, Teleport and terrain play no part.
