reference:
  activation:
    on-card: yes
    text: Players take turns to activate one model.
    steps:
      - It moves.
      - It attacks, or uses an ability.
      - Before or after that, it may spend Focus on an ability of its own.

  attacks:
    on-card: yes
    text: >-
      Roll 1d10 + Might, or + Wit for a ranged attack. A total of the target's Defense or more inflicts 1 Wound. A model
      with no Wounds left is removed.
    house: A ranged attack reaches 18".

  focus:
    on-card: yes
    text: Focus pays for a model's abilities.
    house:
      - A model starts with the Focus on its card, and never regains any.
      - It may use Healing Swarm on itself and still attack.

  panic:
    on-card: yes
    text: When a Hero or a Construct is removed, each friend nearby checks for panic on 1d10 + Will.
    house: Nearby is within 6". The check is passed on {panic}, and a model that fails it flees the battle.

  victory:
    on-card: yes
    origin: house
    text: A warband wins when the enemy has no model left on the table.

  table:
    name: Battles at the table
    origin: ruling
    text: The players move the models and measure. The app rolls, keeps count, and holds each order to these rules.
    rulings:
      - Each model activates once a round. When one warband has no model left to activate, the other goes on alone.
      - Focus is spent only when the player chooses, and an ability does not use up the model's action.
      - When a Hero or a Construct falls or flees, the players say which friends are near enough to check for panic.
      - A Riposte, a Target Lock or a panic check comes before any model acts again. The first two are against the other model in the attack that missed.
    house:
      - Each round the players roll a d10 each, and the higher activates first. A tie is rolled again.
      - Healing Swarm reaches the model itself or a friend within 6".
      - Stone Skin is declared with the attack, and paid for only if that hits.

  odds:
    name: How the odds are worked out
    origin: house
    text: >-
      A model's Focus is its Will + Sync. A wounded model with Healing Swarm heals itself before it attacks, whenever it
      has the Focus.
    rulings:
      - A model attacks only an enemy that it can reach. That is 18" away for a ranged attack, 2" with Reach, and otherwise in contact. A ranged model shoots in contact too.
      - A model that advances moves as it activates, up to its Move, until it can reach the enemy. It then attacks, and never falls back.
      - Northern Fury's 3" counts only for the move that ends in melee.
