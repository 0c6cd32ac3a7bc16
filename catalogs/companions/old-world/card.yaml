card:
  models: [Model]
  wounds: W
  tables: [Weapon, Magic Weapons]
  tags: [Special Rules]
  facts: [Unit, Base]
  first: [Armour]
  # Spells are the same for every wizard who knows them.
  core: [Spell]
  internal: ["*"]
