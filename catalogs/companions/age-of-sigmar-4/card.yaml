card:
  models: [Unit, Manifestation]
  wounds: Health
  figures:
    Ward: ["WARD ({})"]
  tables: [Ranged Weapon, Melee Weapon]
  tags: [Ability]
  first: [Battle Damaged]
  army: ["Battle Traits*"]
  # The game's own keywords are in capitals.
  internal: ["*[a-z]*"]
