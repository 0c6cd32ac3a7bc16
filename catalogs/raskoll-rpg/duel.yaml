duel:
  strength: health
  initiative: 1d10 + wit
  attack:
    steps:
      - name: To hit
        roll: 2d10 + skill + (max(sync, will) if special else wit if ranged else might)
        at-least: enemy(dn)   # ruling: a tie hits
        critical: 20          # ruling: double 10s always hit
    damage: damage + might
    critical-damage: most
  blank: {health: 0}
  not-modelled: Status effects and Corruption
