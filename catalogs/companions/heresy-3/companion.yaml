# The Horus Heresy, 3rd edition.
system: sys-9fe4-1dc3-b7c2-73cf
configuration: [Configuration, Army Configuration, Allegiance, Asset]
usual-limit: 3000
leaders:
  # Model types narrow this down, which is left to the players.
  might-lead:
    Warlord: [Retinue, Elites, Heavy Assault, Troops, Support, Recon, Fast Attack]
    High Command: [Retinue, Elites, Heavy Assault, Troops, Support, Recon, Fast Attack]
    Command: [Retinue, Elites, Heavy Assault, Troops, Support, Recon, Fast Attack]
