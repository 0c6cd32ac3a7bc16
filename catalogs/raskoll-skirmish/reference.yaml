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
    text: Focus comes of Will and Sync, and pays for a model's abilities.
    house:
      - A model starts with Will + Sync, and never regains any.
      - Healing Swarm heals 1 Wound, once an activation.
      - In the odds, a wounded model with Healing Swarm heals itself before it attacks, whenever it has the Focus.

  panic:
    on-card: yes
    text: When a Hero or a Construct is removed, each friend nearby checks for panic on 1d10 + Will.
    house: Nearby is within 6". The check is passed on 7 or more, and a model that fails it flees the battle.

  victory:
    origin: house
    text: A warband wins when the enemy has no model left on the table.
