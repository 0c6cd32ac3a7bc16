reference:
  credit:
    text: Armies of Honour is the work of Angst, who wrote it to be played by private message. The wording here is ours.

  armies:
    text: >-
      An army has one King, who is free. Every other unit costs a Unit Point, and a special unit an Item Point too.
      An item costs an Item Point, and stays with the unit that starts with it.
    rulings: A unit may carry more than one item.
    house: The author leaves the units and items to the referee. Every profile and item here is ours.

  turn:
    name: The turn
    on-card: yes
    text: The map has 13 zones, and the referee chooses where each army starts.
    steps:
      - Both players give the referee their orders in secret.
      - All units move at once, each across as many zones as its Speed.
      - A unit may attack an enemy in any zone that it passes through, and then move on.

  zones:
    name: Zones and Morale
    on-card: yes
    text: >-
      Add up the Morale of the units that enter a zone together, and that of the enemies who hold it. They may enter
      unless their sum is the lower.

  moving:
    name: Moving together
    origin: ruling
    steps:
      - Paths are walked together, a zone at a time. Those who hold a zone as a step begins count, even if they leave.
      - A unit that is turned back stays where it is, and loses the rest of its path.
      - An attack is fought if both units were in one zone at some time in the turn, not necessarily together.
      - The first army's attacks come first in odd turns, and the second's in even ones.
    house:
      - An Elixir is drunk before the paths. Mend comes after the combats, on a friend that ends in the same zone.
      - The Longbow is an exception to the author's rule that attacks are made within a zone. It draws no reply.
      - Far Sight reads an order that has been written, and that order can then no longer be changed.
      - A Bodyguard steps in only in a turn when its order says so.
      - The map of Baucus is ours.

  combat:
    on-card: yes
    text: Both units strike at once. If each was ordered to attack the other, they fight two combats.
    steps:
      - "Split Strength into attacks of at most 5: 11 is 5, 5 and 1. Split Defense in the same way."
      - For each attack, take Defense from Strength, to no less than 0, and add a die.
      - A total above that Defense deals 1 damage. A unit dies when its damage reaches its Stamina.
    rulings:
      - The die is a d6.
      - Attacks meet the parts of Defense in order, first against first. An attack left over meets Defense 0 or, with the setting “Defense repeats”, the first part again.

  victory:
    on-card: yes
    text: A player whose King dies has lost.
