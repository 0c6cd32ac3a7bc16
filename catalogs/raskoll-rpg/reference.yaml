reference:
  characters:
    origin: house
    text: >-
      A party has one to six characters. Each starts from an archetype, which gives its Health, Defense Number, Skill
      and talent. It then buys up to 8 points of attributes, at most 4 in any one, and a weapon, armor and training.
      A named hero's attributes are fixed.

  round:
    name: The round
    on-card: yes
    steps:
      - Everyone acts in order of Initiative, 1d10 + Wit, highest first.
      - "A character takes one Major Action (attack, move or use an ability) and a minor one, such as reloading."
      - Apply status effects, such as bleeding or confusion, and any Corruption from nanites.
    rulings: Initiative is rolled once for the whole fight. Ties are re-rolled.

  attacks:
    on-card: yes
    text: >-
      Roll against the target's Defense Number. A hit deals the weapon's dice + Might. Double 10s deal the most that
      those dice can + Might, and win a boon in the story too, such as a foe knocked flat.
    table:
      - [Attack, Roll]
      - [Melee, 2d10 + Skill + Might]
      - [Ranged, 2d10 + Skill + Wit]
      - [Special, 2d10 + Skill + Sync or Will]
    rulings:
      - A total equal to the Defense Number hits, and double 10s always hit.
      - A Special attack uses the higher of Sync and Will. Damage is never below 0.

  victory:
    on-card: yes
    origin: house
    text: A character falls at 0 Health, and a fight ends when one party has fallen.

  status:
    name: Status and Corruption
    origin: house
    text: >-
      The author names status effects and Corruption, and gives them no numbers. The players say when a character suffers a
      status, as from double 10s. A minor action ends one.
    table:
      - [State, Effect]
      - [Bleeding, It loses 1 Health as each round ends]
      - [Confused, −2 to its attacks]
      - [Prone, −2 DN]
      - [Corruption, "A Special attack that hurts gives 1. With 10, the character is out when the round ends"]
    rulings: The author gives no ranges, so a Ranged or Special attack reaches any distance, and any other needs contact.

  odds:
    name: How the odds are worked out
    origin: ruling
    text: Each character attacks in every round. Status effects and Corruption play no part.
