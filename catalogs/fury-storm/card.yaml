card:
  colour: "#2f3f52"
  emblem: bolt
  emblems: {vehicle: tank, monster: skull, auxiliaries: crosshair, field-commander: banner, war-hero: swords}

  # The last three are the d6 roll needed to hit.
  weapon-stats:
    power: {}
    weapon: {}
    shots: {}
    range: {}
    to-hit: {name: To hit, value: aim + recoil, min: 2, max: 6, suffix: +}
    close: {name: '≤12"', value: aim + recoil - 2, min: 2, max: 6, suffix: +}
    moved:
      value: '"–" if weapon is static else aim + recoil + (1 if weapon is focus else 0)'
      min: 2
      max: 6
      suffix: +

  strips:
    to-ignore:
      name: When hit by Power
      columns: [8, 9, 10, 11, 12, 13, 14, 15, 16]
      rows:
        ignores-it-on:
          name: Ignores it on
          value: '"6, 6" if column - armor >= 7 else column - armor'
          min: 1
          suffix: +

  tracks:
    wounds: {boxes: models * wounds, group: wounds}
    state: {labels: [Winded, Stunned]}
