name: Last Stand
stats: {models: {default: 3}, fight: {default: 6}, speed: {default: 4}}
abilities: {tough: {cost: 5}, sneaky: {cost: 1}}
units:
  oathmen: {cost: 20, tags: [sworn], has: [tough]}
  raiders: {cost: 15, stats: {models: 4, fight: 5}, has: [sneaky]}
duel:
  dice: frozen-last-stand
  settings: {distance: {default: 1, min: 1, max: 12}}
  conditions: {cornered: {}}
