card:
  models: [Profile, Vehicle, Knight, "Titan *", "Ordinatus *", Battlefield fortification]
  wounds: [W, HP]
  tables: [Ranged Weapon, Melee Weapon]
  tags: [Special Rules, Traits]
  facts: [Type, "Transport*", Access Points]
  core: ["*Type", Traits, Wargear, Reaction, "Gambit*", "Cybertheurgic Rite*"]
  # Most rules run to half a page, and open with a line in quotation marks that sums them up.
  summaries: [Summary, '"*"']
  # A "pair" has one profile for both, so it is not among these.
  multiples: {Two: 2, Three: 3, Four: 4}
  internal: ["*"]
