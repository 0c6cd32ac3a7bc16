card:
  models: [Model]
  wounds: W
  tables: [Weapon, Magic Weapons]
  tags: [Special Rules]
  facts: [Unit, Base]
  first: [Armour]
  # Shields, barding, hides and magic all change a save, some only at times, so none is shown as the total.
  gathered:
    Armour (not added up):
      - "Armour Value ?+*"
      - "Base Armour value*"
      - "* is a suit of *armour*"
      - "* is a shield*"
      - "*improve* armour value*"
  # The data gives a mount's troop type only as its category.
  category-facts:
    Troop Type: ["* Cavalry", "* Chariot", "Monstrous *", Behemoth]
  lores: [Spell]
  internal: ["*"]
