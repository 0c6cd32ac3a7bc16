duel:
  dice: fury-storm
  settings:
    distance: {type: decimal, default: 18, min: 0, max: 1000, suffix: '"', text: How far apart the two start. Only an advance changes it.}
    weather:
      choices: [clear, rain, cold, heat, windstorm, thunderstorm, fog]
      text: Clear is our default. The other six are the author's.
  conditions:
    cover: {choices: [none, bad, good], text: The cover that it is in.}
    moved: {type: decimal, min: 0, max: 1000, suffix: '"', text: "How far it moves each turn, keeping its distance. One that advances does not use this."}
    winded: {type: flag, text: "It has half Speed, and needs 1 more to hit."}
    advance: {type: flag, origin: ruling, text: It moves in until its shortest gun is in range.}
  usual: {advance: yes}
  distances: {near: {distance: 12}, middle: {distance: 18}, far: {distance: 24}}
  panel: [rifle-squad, clan-mob, mourners, directors-guard, mule-carrier, basso-colossus]
  blank: {shots: 0}
  not-modelled:
    - Hand-to-hand (the author has written no rules for it)
    - {name: Moved (a side that advances moves only by advancing), when: advance and moved}
    - {name: Cold, when: weather is cold}
    - {name: Windstorm, when: weather is windstorm}
    - {name: The thunderstorm's scattered blasts, when: weather is thunderstorm}
