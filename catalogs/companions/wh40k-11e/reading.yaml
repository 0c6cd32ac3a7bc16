# What the 11th edition's data does otherwise than the 10th's.
reading:
  models:
    Unit:
      columns: {InSv: {phrase: second save}}

  phrases:
    second save:
      "{N}[+]": {gives: {invulnerable: N}}
      "{N}+* (ranged|shooting)": {gives: {invulnerable-shooting: N}}
      "{N}+ (ranged|shooting)": {gives: {invulnerable-shooting: N}}
      "{N}+[*] melee": {gives: {invulnerable-melee: N}}
      # The star stands for a condition that an ability spells out.
      "{N}+*":
        gives: {invulnerable: N}
        conditional: yes
        yields-to: [invulnerable, invulnerable-shooting, invulnerable-melee]
    keyword:
      "{plain keyword}: {targets}":
    plain keyword:
      blast {N}: {gives: {blast: N}}
      cleave {N}: {gives: {cleave: N}}
      close quarters: {gives: pistol}
      psychic: {gives: psychic, not-modelled: no}
