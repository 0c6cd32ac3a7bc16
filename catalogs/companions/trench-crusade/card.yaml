card:
  models: [Unit]
  tables: [Weapon]
  tags: [Keywords]
