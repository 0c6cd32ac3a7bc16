# Warhammer: The Old World.
system: sys-31d1-bf57-53ea-ad55
