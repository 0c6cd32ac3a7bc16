# The points calculator for vehicles and HQs, which the author wished for. The formulas are ours.
# Each stepper sets one stat, and each effect is one line of the receipt. Any faction may field the result.

options:
  speed: {min: 3, max: 16, default: 6, set: {speed: count}}
  aim: {min: 2, max: 6, default: 4, set: {aim: count}, text: Lower is better.}
  reflex: {min: 1, max: 10, default: 4, set: {reflex: count}}
  armor: {min: 4, max: 8, default: 5, set: {armor: count}}
  morale: {min: 5, max: 18, default: 11, set: {morale: count}}
  wounds: {min: 1, max: 6, default: 4, set: {wounds: count}}

units:
  custom-vehicle:
    name: Custom Vehicle
    named: yes
    slot: heavies
    flavor: Not in any manual.
    text: >-
      Choose its stats and up to four guns. It pays Wounds × Armor × (Armor − 3) ÷ 4 for its hull, Speed for its
      engine, (Reflex + Morale) ÷ 2 for its crew and 6 × (6 − Aim) a gun for gunnery, each rounded down. Guns and
      fittings add their own prices.
    has: vehicle
    effects:
      - {name: Hull, add: {points: wounds * armor * (armor - 3) // 4}}
      - {name: Engine, add: {points: speed}}
      - {name: Crew, add: {points: (reflex + morale) // 2}}
      - {name: Gunnery, add: {points: 6 * guns * (6 - aim)}}
    options:
      - speed: {default: 8}
      - aim
      - reflex: {default: 2}
      - armor: {min: 5, max: 9, default: 7}
      - morale
      - wounds: {min: 2, max: 16, default: 6}
      - guns:
          choose: 1-4
          default: autocannon
          each: {max: any}
          options:
            [flamer, machine-gun, rocket-tube, autocannon, battle-cannon, mortar, rail-gun, siege-howitzer,
             harpoon, hail-gun, storm-rod, keening-horn, descant, great-bell]
      - fittings: {choose: any, options: [transport, flying, sure-footed, smoke]}

  custom-hq:
    name: Custom HQ
    named: yes
    slot: hq
    price-note: It pays for Morale, which no duel uses.
    flavor: Every army gets the commander that it pays for.
    text: >-
      Choose its stats, one or two guns, and up to four of its faction's Orders and Abilities. It pays
      Wounds × Armor × (Armor − 3) ÷ 4 for its body, (Speed + Reflex) ÷ 2 for its pace, (Morale − 5) × (1 + its Orders
      and Abilities) for command and 3 × (6 − Aim) a gun for gunnery, each rounded down. Guns, Orders and Abilities add
      their own prices.
    effects:
      - {name: Body, add: {points: wounds * armor * (armor - 3) // 4}}
      - {name: Pace, add: {points: (speed + reflex) // 2}}
      - {name: Command, add: {points: (morale - 5) * (1 + commands)}}
      - {name: Gunnery, add: {points: 3 * guns * (6 - aim)}}
    options:
      - speed: {max: 14}
      - aim
      - reflex
      - armor
      - morale: {default: 14}
      - wounds
      - guns:
          choose: 1-2
          default: calipsum-rifle
          each: {max: any}
          options:
            [sidearm, carbine, calipsum-rifle, flamer, officers-repeater, pulse-rifle, long-rifle, thunder-pipe,
             storm-rod, chime, tone-lance, descant]
      - commands:
          name: Orders and Abilities
          choose: 0-4
          options:
            directorate-commands:
              name: Calipsum Directorate
              when: calipsum-directorate
              choose: any
              options: [take-aim, dig-in, forced-march, stand-fast, fire-mission, jam-signals]
            choir-commands:
              name: Hollow Choir
              when: hollow-choir
              choose: any
              options: [processional, reprise, dirge, beckon, hush, fade]
            clan-commands:
              name: Stormborn Clans
              when: stormborn-clans
              choose: any
              options: [run-them-down, empty-the-belts, more-behind, call-the-storm, war-howl, skyfire]
