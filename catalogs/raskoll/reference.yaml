reference:
  credit:
    text: The setting and rules are those that RASKOLL EUROPA's author posted on a blog. We do not know the author's name. The wording here is ours.

  setting:
    name: The setting
    text: >-
      The RASKOLL.3000 network turned on its makers and set Europe alight. Feudal realms now fight machine minds for
      the ashes. Three games tell of that war, with the same five factions and the same four attributes: the RPG for a
      few characters, Skirmish for warbands, and Rank-and-File for armies.
    house:
      - The factions' names are the author's. Their descriptions are ours.
      - A list is of one faction, and may have each named hero once.
      - The author names French Pikemen, Construct Knights, Sir Kaelen and Nano-Witch Anya. Every other unit is ours, as are the factions of Kaelen, Anya and the Knights.
