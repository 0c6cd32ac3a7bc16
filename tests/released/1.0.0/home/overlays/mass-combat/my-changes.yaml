# Your changes to this game. Delete this file to have it as it came.
units:
  scout: {cost: 95}
  archer: {stats: {attack: 9}}
  mage: remove
  militia: {like: infantry, cost: 33, has: [club-colours]}
abilities:
  club-colours: {cost: 7, reminder: Looks splendid.}
