# Warhammer: The Old World.
system: sys-31d1-bf57-53ea-ad55
leaders:
  # Troop types narrow this down, which is left to the players.
  may-lead:
    Characters: [Core, Special, Rare, Mercenaries]
    Named Characters: [Core, Special, Rare, Mercenaries]
