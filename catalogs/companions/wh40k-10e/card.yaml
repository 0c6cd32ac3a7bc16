card:
  models: [Unit]
  wounds: W
  figures:
    InSv:
      - "Invulnerable Save: {}"
      - "Invulnerable Save*: This model has a {} invulnerable save."
      - "Invulnerable Save*: Models in this unit have a {} invulnerable save."
      - "Invulnerable Save (?+): {}"
  tables: [Ranged Weapons, Melee Weapons]
  tags: [Keywords]
  first: ["*Invulnerable Save*", "Damaged*"]
