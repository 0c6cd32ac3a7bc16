# Warhammer: The Old World.
system: sys-31d1-bf57-53ea-ad55
leaders:
  # Troop types narrow this down, which is left to the players.
  might-lead:
    Characters: [Core, Special, Rare, Mercenaries]
    Named Characters: [Core, Special, Rare, Mercenaries]
# A champion, a standard bearer and a musician are among the models already paid for.
promotions: [Command]
