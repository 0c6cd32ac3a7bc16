stats: {life: {default: 2}}
options: {hardy: {cost: 2, add: {life: 1}}}
units: {a: {cost: 10, options: [hardy]}, b: {cost: 5}}
duel: {strength: life, conditions: {cover: {}}, attack: {steps: {roll: d6, at-least: 3}}}
