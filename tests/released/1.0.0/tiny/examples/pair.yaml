game: tiny
units: [a, b]
