card:
  colour: "#23457a"
  emblem: shield
  colours: {king: "#5a2070", special: "#7a1f2b"}
  emblems:
    king: crown
    footman: spears
    horseman: horseshoe
    berserker: flame
    gatekeeper: castle
    herald: banner
    outrider: eye
    friar: sun
    giant: hammer
    champion: helm
    wyvern: wings
    assassin: moon

  # Each blow meets one part of the enemy's Defense, which is split into fives too.
  strips:
    blows:
      name: Roll to wound, against Defense
      columns: [0, 1, 2, 3, 4, 5]
      rows:
        first:
          name: First blow, Strength {min(5, strength)}
          value: column + 1 - max(0, min(5, strength) - column)
          when: strength > 0
          min: 1
          suffix: +
        second:
          name: Second blow, Strength {min(5, strength - 5)}
          value: column + 1 - max(0, min(5, strength - 5) - column)
          when: strength > 5
          min: 1
          suffix: +
        third:
          name: Third blow, Strength {min(5, strength - 10)}
          value: column + 1 - max(0, min(5, strength - 10) - column)
          when: strength > 10
          min: 1
          suffix: +

  tracks:
    damage: {boxes: stamina}
    zone: {}
