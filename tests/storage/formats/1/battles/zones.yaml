format: 1
game: armies-of-honour
name: The War for Baucus
notes: The map and the armies are ours.
seed: 13
map:
  High Seat: [Rookwood, Kingsroad, Barley Vale]
  Rookwood: [Grey Fells, Kingsroad]
  Barley Vale: [Reedmarsh, Kingsroad]
  Kingsroad: [Crownmarket]
  Grey Fells: [Old Mines, Crownmarket]
  Reedmarsh: [Salt Ferry]
  Crownmarket: [Salt Ferry, Gallows Way]
  Old Mines: [Windy Heath]
  Salt Ferry: [Thornwood]
  Gallows Way: [Windy Heath, Thornwood]
  Far Hold: [Thornwood, Gallows Way, Windy Heath]
layout:
  High Seat: [0, 2]
  Rookwood: [0.7, 0.6]
  Barley Vale: [0.7, 3.4]
  Kingsroad: [1.5, 2]
  Grey Fells: [2.25, 0.3]
  Reedmarsh: [2.25, 3.7]
  Crownmarket: [3, 2]
  Old Mines: [3.75, 0.3]
  Salt Ferry: [3.75, 3.7]
  Gallows Way: [4.5, 2]
  Windy Heath: [5.3, 0.6]
  Thornwood: [5.3, 3.4]
  Far Hold: [6, 2]
armies:
  - name: Host of the High Seat
    units:
      - {unit: king, name: Aldric the Patient, options: [elixir], at: High Seat}
      - {unit: champion, name: Dame Ysolde, at: High Seat}
      - {unit: footman, name: Hob of the Mill, at: High Seat}
      - {unit: herald, name: Master Oyez, at: High Seat}
      - {unit: horseman, name: March Riders, at: High Seat}
      - {unit: berserker, name: Mad Meg, at: High Seat}
  - name: The Pretender's Hunt
    units:
      - {unit: king, name: Osric Twice-Crowned, at: Far Hold}
      - {unit: assassin, name: The Widow's Clerk, at: Far Hold}
      - {unit: berserker, name: Red Ulf, at: Far Hold}
      - {unit: outrider, name: Wren, at: Far Hold}
      - {unit: gatekeeper, name: Old Portcullis, options: [longbow], at: Far Hold}
      - {unit: friar, name: Brother Anselm, at: Far Hold}
turns:
  - - {unit: Aldric the Patient}
    - {unit: Dame Ysolde, bodyguard: "yes", path: [Kingsroad], attack: Wren}
    - {unit: Hob of the Mill, path: [Kingsroad], attack: Wren}
    - {unit: Master Oyez, path: [Kingsroad], attack: Wren}
    - {unit: March Riders, path: [Kingsroad], attack: Wren}
    - {unit: Mad Meg, path: [Kingsroad], attack: Wren}
    - {unit: Wren, far-sight: Aldric the Patient}
    - {unit: Osric Twice-Crowned}
    - {unit: The Widow's Clerk, path: [Gallows Way]}
    - {unit: Red Ulf, path: [Gallows Way]}
    - {unit: Wren, path: [Gallows Way]}
    - {unit: Old Portcullis, path: [Gallows Way]}
    - {unit: Brother Anselm, path: [Gallows Way]}
  - - {unit: Aldric the Patient}
    - {unit: Dame Ysolde, path: [Crownmarket], attack: Wren, dice: [1, 2]}
    - {unit: Hob of the Mill, path: [Crownmarket], attack: Wren, dice: [2, 6]}
    - {unit: Master Oyez, path: [Crownmarket], attack: Wren}
    - {unit: March Riders, path: [Crownmarket], attack: Wren, dice: [6, 1]}
    - {unit: Mad Meg, path: [Crownmarket], attack: Wren, dice: [6, 2, 2]}
    - {unit: Wren, far-sight: Aldric the Patient}
    - {unit: Osric Twice-Crowned}
    - {unit: The Widow's Clerk, path: [Crownmarket], attack: Master Oyez, dice: [4, 4, 5]}
    - {unit: Red Ulf, path: [Crownmarket], attack: Master Oyez, dice: [1, 4, 3]}
    - {unit: Wren, path: [Crownmarket]}
    - {unit: Old Portcullis, path: [Crownmarket], attack: Master Oyez}
    - {unit: Brother Anselm, path: [Crownmarket], attack: Master Oyez}
  - - {unit: Aldric the Patient}
    - {unit: Dame Ysolde, path: [Gallows Way], attack: The Widow's Clerk, dice: [4, 3, 2]}
    - {unit: Hob of the Mill, path: [Gallows Way], attack: The Widow's Clerk}
    - {unit: March Riders, path: [Gallows Way], attack: The Widow's Clerk}
    - {unit: Mad Meg, path: [Gallows Way], attack: Osric Twice-Crowned}
    - {unit: Osric Twice-Crowned}
    - {unit: The Widow's Clerk, path: [Kingsroad, High Seat], attack: Aldric the Patient}
    - {unit: Red Ulf, path: [Kingsroad], attack: Aldric the Patient}
    - {unit: Old Portcullis, path: [Kingsroad], attack: Aldric the Patient}
    - {unit: Brother Anselm, path: [Kingsroad], attack: Aldric the Patient}
  - - {unit: Aldric the Patient}
    - {unit: Dame Ysolde, path: [Far Hold], attack: Osric Twice-Crowned, dice: [1, 4]}
    - {unit: Hob of the Mill, path: [Far Hold], attack: Osric Twice-Crowned, dice: [5, 1]}
    - {unit: March Riders, path: [Far Hold], attack: Osric Twice-Crowned, dice: [1, 6]}
    - {unit: Mad Meg, path: [Far Hold], attack: Osric Twice-Crowned, dice: [3, 6, 5]}
    - {unit: Osric Twice-Crowned}
    - {unit: Red Ulf, path: [High Seat], attack: Aldric the Patient, dice: [5, 2, 6]}
    - {unit: Old Portcullis, path: [High Seat], attack: Aldric the Patient, dice: [4, 5]}
    - {unit: Brother Anselm, path: [High Seat], attack: Aldric the Patient, dice: [4, 5]}
this-turn:
  - {unit: Osric Twice-Crowned}
  - {unit: Red Ulf, attack: Aldric the Patient}
  - {unit: Old Portcullis, attack: Aldric the Patient}
  - {unit: Brother Anselm, attack: Aldric the Patient}
# The units as they began, and what came of each order. Change the orders above, never this.
saved-with: |
  {"set-up":"7d40581c0b5f2d12","ground":"zones","game":["armies-of-honour","Armies of Honour"],"strength":"Stamina","armies":["Host of the High Seat","The Pretender's Hunt"],"goals":[[],[]],"settings":{"mutual":0,"defense-repeats":0},"leaders":"king","followers":false,"reserves":{}}
  {"new":[["Aldric the Patient",0,"High Seat",4,{"elixir":1},{"kind":"King","full":4,"look":["#5a2070","crown"],"stats":[["Speed","1"],["Strength","5"],["Defense","4"],["Stamina","4"],["Morale","3"]],"specials":[["elixir","Elixir","At the start of a turn, remove 2 damage from this unit."],["sovereign","Sovereign","The battle is lost if he dies."]],"name":"Aldric the Patient","values":{"@unit":1,"defense":4,"elixir":1,"items":1,"king":1,"morale":3,"sovereign":1,"speed":1,"stamina":4,"strength":5},"tags":[],"price":0,"modelled":[],"not-modelled":["Elixir","Sovereign"],"warnings":[],"weapons":[],"groups":[{"name":"Aldric the Patient","values":{},"models":1,"wounds":4,"carries":[],"unlike":false,"leads":false}]}],["Dame Ysolde",0,"High Seat",4,{},{"kind":"Champion","full":4,"look":["#7a1f2b","helm"],"stats":[["Speed","1"],["Strength","5"],["Defense","4"],["Stamina","4"],["Morale","3"]],"specials":[["bodyguard","Bodyguard","May fight in the King's place when he is attacked in its zone."]],"name":"Dame Ysolde","values":{"@unit":1,"bodyguard":1,"champion":1,"defense":4,"morale":3,"special":1,"speed":1,"stamina":4,"strength":5},"tags":[],"price":1,"modelled":[],"not-modelled":["Bodyguard"],"warnings":[],"weapons":[],"groups":[{"name":"Dame Ysolde","values":{},"models":1,"wounds":4,"carries":[],"unlike":false,"leads":false}]}],["Hob of the Mill",0,"High Seat",3,{},{"kind":"Footman","full":3,"look":["#23457a","spears"],"stats":[["Speed","1"],["Strength","4"],["Defense","4"],["Stamina","3"],["Morale","2"]],"specials":[],"name":"Hob of the Mill","values":{"@unit":1,"defense":4,"footman":1,"morale":2,"speed":1,"stamina":3,"strength":4},"tags":[],"price":1,"modelled":[],"not-modelled":[],"warnings":[],"weapons":[],"groups":[{"name":"Hob of the Mill","values":{},"models":1,"wounds":3,"carries":[],"unlike":false,"leads":false}]}],["Master Oyez",0,"High Seat",3,{},{"kind":"Herald","full":3,"look":["#23457a","banner"],"stats":[["Speed","1"],["Strength","2"],["Defense","3"],["Stamina","3"],["Morale","5"]],"specials":[],"name":"Master Oyez","values":{"@unit":1,"defense":3,"herald":1,"morale":5,"speed":1,"stamina":3,"strength":2},"tags":[],"price":1,"modelled":[],"not-modelled":[],"warnings":[],"weapons":[],"groups":[{"name":"Master Oyez","values":{},"models":1,"wounds":3,"carries":[],"unlike":false,"leads":false}]}],["March Riders",0,"High Seat",3,{},{"kind":"Horseman","full":3,"look":["#23457a","horseshoe"],"stats":[["Speed","2"],["Strength","5"],["Defense","3"],["Stamina","3"],["Morale","1"]],"specials":[],"name":"March Riders","values":{"@unit":1,"defense":3,"horseman":1,"morale":1,"speed":2,"stamina":3,"strength":5},"tags":[],"price":1,"modelled":[],"not-modelled":[],"warnings":[],"weapons":[],"groups":[{"name":"March Riders","values":{},"models":1,"wounds":3,"carries":[],"unlike":false,"leads":false}]}],["Mad Meg",0,"High Seat",3,{},{"kind":"Berserker","full":3,"look":["#23457a","flame"],"stats":[["Speed","1"],["Strength","7"],["Defense","2"],["Stamina","3"],["Morale","2"]],"specials":[],"name":"Mad Meg","values":{"@unit":1,"berserker":1,"defense":2,"morale":2,"speed":1,"stamina":3,"strength":7},"tags":[],"price":1,"modelled":[],"not-modelled":[],"warnings":[],"weapons":[],"groups":[{"name":"Mad Meg","values":{},"models":1,"wounds":3,"carries":[],"unlike":false,"leads":false}]}],["Osric Twice-Crowned",1,"Far Hold",4,{},{"kind":"King","full":4,"look":["#5a2070","crown"],"stats":[["Speed","1"],["Strength","5"],["Defense","4"],["Stamina","4"],["Morale","3"]],"specials":[["sovereign","Sovereign","The battle is lost if he dies."]],"name":"Osric Twice-Crowned","values":{"@unit":1,"defense":4,"king":1,"morale":3,"sovereign":1,"speed":1,"stamina":4,"strength":5},"tags":[],"price":0,"modelled":[],"not-modelled":["Sovereign"],"warnings":[],"weapons":[],"groups":[{"name":"Osric Twice-Crowned","values":{},"models":1,"wounds":4,"carries":[],"unlike":false,"leads":false}]}],["The Widow's Clerk",1,"Far Hold",2,{},{"kind":"Assassin","full":2,"look":["#7a1f2b","moon"],"stats":[["Speed","2"],["Strength","10"],["Defense","2"],["Stamina","2"],["Morale","0"]],"specials":[["unseen","Unseen","Alone, it may enter any zone, whatever the Morale there."]],"name":"The Widow's Clerk","values":{"@unit":1,"assassin":1,"defense":2,"special":1,"speed":2,"stamina":2,"strength":10,"unseen":1},"tags":[],"price":1,"modelled":[],"not-modelled":["Unseen"],"warnings":[],"weapons":[],"groups":[{"name":"The Widow's Clerk","values":{},"models":1,"wounds":2,"carries":[],"unlike":false,"leads":false}]}],["Red Ulf",1,"Far Hold",3,{},{"kind":"Berserker","full":3,"look":["#23457a","flame"],"stats":[["Speed","1"],["Strength","7"],["Defense","2"],["Stamina","3"],["Morale","2"]],"specials":[],"name":"Red Ulf","values":{"@unit":1,"berserker":1,"defense":2,"morale":2,"speed":1,"stamina":3,"strength":7},"tags":[],"price":1,"modelled":[],"not-modelled":[],"warnings":[],"weapons":[],"groups":[{"name":"Red Ulf","values":{},"models":1,"wounds":3,"carries":[],"unlike":false,"leads":false}]}],["Wren",1,"Far Hold",2,{},{"kind":"Outrider","full":2,"look":["#23457a","eye"],"stats":[["Speed","3"],["Strength","3"],["Defense","3"],["Stamina","2"],["Morale","1"]],"specials":[["far-sight","Far Sight","Each turn, learn where one enemy unit is ordered to go before you give your orders."]],"name":"Wren","values":{"@unit":1,"defense":3,"far-sight":1,"morale":1,"outrider":1,"speed":3,"stamina":2,"strength":3},"tags":[],"price":1,"modelled":[],"not-modelled":["Far Sight"],"warnings":[],"weapons":[],"groups":[{"name":"Wren","values":{},"models":1,"wounds":2,"carries":[],"unlike":false,"leads":false}]}],["Old Portcullis",1,"Far Hold",2,{},{"kind":"Gatekeeper","full":2,"look":["#23457a","castle"],"stats":[["Speed","1"],["Strength","2"],["Defense","5"],["Stamina","2"],["Morale","2"]],"specials":[["longbow","Longbow","If it stays put, it may make one attack of Strength 3 on a unit in the next zone."]],"name":"Old Portcullis","values":{"@unit":1,"defense":5,"gatekeeper":1,"items":1,"longbow":1,"morale":2,"speed":1,"stamina":2,"strength":2},"tags":[],"price":1,"modelled":[],"not-modelled":["Longbow"],"warnings":[],"weapons":[],"groups":[{"name":"Old Portcullis","values":{},"models":1,"wounds":2,"carries":[],"unlike":false,"leads":false}]}],["Brother Anselm",1,"Far Hold",3,{"mend":2},{"kind":"Friar","full":3,"look":["#23457a","sun"],"stats":[["Speed","1"],["Strength","2"],["Defense","3"],["Stamina","3"],["Morale","3"]],"specials":[["mend","Mend","In place of attacking, remove 1 damage from a unit in its zone."]],"name":"Brother Anselm","values":{"@unit":1,"defense":3,"friar":1,"mend":2,"morale":3,"speed":1,"stamina":3,"strength":2},"tags":[],"price":1,"modelled":[],"not-modelled":["Mend"],"warnings":[],"weapons":[],"groups":[{"name":"Brother Anselm","values":{},"models":1,"wounds":3,"carries":[],"unlike":false,"leads":false}]}]]}
  {"turn":1,"order":["Aldric the Patient",{},[],false]}
  {"turn":1,"order":["Dame Ysolde",{"bodyguard":"yes","path":["Kingsroad"],"attack":"Wren"},[],false]}
  {"turn":1,"order":["Hob of the Mill",{"path":["Kingsroad"],"attack":"Wren"},[],false]}
  {"turn":1,"order":["Master Oyez",{"path":["Kingsroad"],"attack":"Wren"},[],false]}
  {"turn":1,"order":["March Riders",{"path":["Kingsroad"],"attack":"Wren"},[],false]}
  {"turn":1,"order":["Mad Meg",{"path":["Kingsroad"],"attack":"Wren"},[],false]}
  {"turn":1,"order":["Wren",{"far-sight":"Aldric the Patient"},[],false],"log":[["","By Far Sight, Wren learnt the orders of Aldric the Patient: to stay in High Seat.","By Far Sight, Wren learnt the orders of Aldric the Patient: to stay in High Seat."]],"changed":[[0,"High Seat",4,{"elixir":1,"bound-for":"High Seat"}]]}
  {"turn":1,"order":["Osric Twice-Crowned",{},[],false]}
  {"turn":1,"order":["The Widow's Clerk",{"path":["Gallows Way"]},[],false]}
  {"turn":1,"order":["Red Ulf",{"path":["Gallows Way"]},[],false]}
  {"turn":1,"order":["Wren",{"path":["Gallows Way"]},[],false]}
  {"turn":1,"order":["Old Portcullis",{"path":["Gallows Way"]},[],false]}
  {"turn":1,"order":["Brother Anselm",{"path":["Gallows Way"]},[],false]}
  {"turn":1,"log":["Dame Ysolde, Hob of the Mill, Master Oyez, March Riders and Mad Meg went from High Seat to Kingsroad.","The Widow's Clerk, Red Ulf, Wren, Old Portcullis and Brother Anselm went from Far Hold to Gallows Way.",["Dame Ysolde did not fight: Wren never came within reach.","","Dame Ysolde did not fight: Wren never came within reach."],["Hob of the Mill did not fight: Wren never came within reach.","","Hob of the Mill did not fight: Wren never came within reach."],["Master Oyez did not fight: Wren never came within reach.","","Master Oyez did not fight: Wren never came within reach."],["March Riders did not fight: Wren never came within reach.","","March Riders did not fight: Wren never came within reach."],["Mad Meg did not fight: Wren never came within reach.","","Mad Meg did not fight: Wren never came within reach."]],"changed":[[0,"High Seat",4,{"elixir":1}],[1,"Kingsroad",4,{}],[2,"Kingsroad",3,{}],[3,"Kingsroad",3,{}],[4,"Kingsroad",3,{}],[5,"Kingsroad",3,{}],[7,"Gallows Way",2,{}],[8,"Gallows Way",3,{}],[9,"Gallows Way",2,{}],[10,"Gallows Way",2,{}],[11,"Gallows Way",3,{"mend":2}]]}
  {"turn":2,"order":["Aldric the Patient",{},[],false]}
  {"turn":2,"order":["Dame Ysolde",{"path":["Crownmarket"],"attack":"Wren"},[1,2],false]}
  {"turn":2,"order":["Hob of the Mill",{"path":["Crownmarket"],"attack":"Wren"},[2,6],false]}
  {"turn":2,"order":["Master Oyez",{"path":["Crownmarket"],"attack":"Wren"},[],false]}
  {"turn":2,"order":["March Riders",{"path":["Crownmarket"],"attack":"Wren"},[6,1],false]}
  {"turn":2,"order":["Mad Meg",{"path":["Crownmarket"],"attack":"Wren"},[6,2,2],false]}
  {"turn":2,"order":["Wren",{"far-sight":"Aldric the Patient"},[],false],"log":[["","By Far Sight, Wren learnt the orders of Aldric the Patient: to stay in High Seat.","By Far Sight, Wren learnt the orders of Aldric the Patient: to stay in High Seat."]],"changed":[[0,"High Seat",4,{"elixir":1,"bound-for":"High Seat"}]]}
  {"turn":2,"order":["Osric Twice-Crowned",{},[],false]}
  {"turn":2,"order":["The Widow's Clerk",{"path":["Crownmarket"],"attack":"Master Oyez"},[4,4,5],false]}
  {"turn":2,"order":["Red Ulf",{"path":["Crownmarket"],"attack":"Master Oyez"},[1,4,3],false]}
  {"turn":2,"order":["Wren",{"path":["Crownmarket"]},[],false]}
  {"turn":2,"order":["Old Portcullis",{"path":["Crownmarket"],"attack":"Master Oyez"},[],false]}
  {"turn":2,"order":["Brother Anselm",{"path":["Crownmarket"],"attack":"Master Oyez"},[],false]}
  {"turn":2,"log":["Dame Ysolde, Hob of the Mill, Master Oyez, March Riders and Mad Meg went from Kingsroad to Crownmarket.","The Widow's Clerk, Red Ulf, Wren, Old Portcullis and Brother Anselm went from Gallows Way to Crownmarket.","The Widow's Clerk attacked Master Oyez in Crownmarket. The Widow's Clerk rolled 4 (needing 2) and 4 (needing 1), and Master Oyez rolled 5 (needing 3). Master Oyez lost 2 (3 \u2192 1). The Widow's Clerk lost 1 (2 \u2192 1).","Red Ulf attacked Master Oyez in Crownmarket. Red Ulf rolled 1 (needing 2) and 4 (needing 1), and Master Oyez rolled 3 (needing 3). Master Oyez lost the last 1, and fell. Red Ulf lost 1 (3 \u2192 2).",["","Old Portcullis did not fight: Master Oyez had already fallen.","Old Portcullis did not fight: Master Oyez had already fallen."],["","Brother Anselm did not fight: Master Oyez had already fallen.","Brother Anselm did not fight: Master Oyez had already fallen."],"Dame Ysolde attacked Wren in Crownmarket. Dame Ysolde rolled 1 (needing 2), and Wren rolled 2 (needing 5). Wren lost nothing. Dame Ysolde lost nothing.","Hob of the Mill attacked Wren in Crownmarket. Hob of the Mill rolled 2 (needing 3), and Wren rolled 6 (needing 5). Wren lost nothing. Hob of the Mill lost 1 (3 \u2192 2).","March Riders attacked Wren in Crownmarket. March Riders rolled 6 (needing 2), and Wren rolled 1 (needing 4). Wren lost 1 (2 \u2192 1). March Riders lost nothing.","Mad Meg attacked Wren in Crownmarket. Mad Meg rolled 6 (needing 2) and 2 (needing 1), and Wren rolled 2 (needing 2). Wren lost the last 1, and fell. Mad Meg lost 1 (3 \u2192 2)."],"changed":[[0,"High Seat",4,{"elixir":1}],[1,"Crownmarket",4,{}],[2,"Crownmarket",2,{}],[3,"Crownmarket",0,{}],[4,"Crownmarket",3,{}],[5,"Crownmarket",2,{}],[7,"Crownmarket",1,{}],[8,"Crownmarket",2,{}],[9,"Crownmarket",0,{}],[10,"Crownmarket",2,{}],[11,"Crownmarket",3,{"mend":2}]]}
  {"turn":3,"order":["Aldric the Patient",{},[],false]}
  {"turn":3,"order":["Dame Ysolde",{"path":["Gallows Way"],"attack":"The Widow's Clerk"},[4,3,2],false]}
  {"turn":3,"order":["Hob of the Mill",{"path":["Gallows Way"],"attack":"The Widow's Clerk"},[],false]}
  {"turn":3,"order":["March Riders",{"path":["Gallows Way"],"attack":"The Widow's Clerk"},[],false]}
  {"turn":3,"order":["Mad Meg",{"path":["Gallows Way"],"attack":"Osric Twice-Crowned"},[],false]}
  {"turn":3,"order":["Osric Twice-Crowned",{},[],false]}
  {"turn":3,"order":["The Widow's Clerk",{"path":["Kingsroad","High Seat"],"attack":"Aldric the Patient"},[],false]}
  {"turn":3,"order":["Red Ulf",{"path":["Kingsroad"],"attack":"Aldric the Patient"},[],false]}
  {"turn":3,"order":["Old Portcullis",{"path":["Kingsroad"],"attack":"Aldric the Patient"},[],false]}
  {"turn":3,"order":["Brother Anselm",{"path":["Kingsroad"],"attack":"Aldric the Patient"},[],false]}
  {"turn":3,"log":["Dame Ysolde, Hob of the Mill, March Riders and Mad Meg went from Crownmarket to Gallows Way.","The Widow's Clerk, Red Ulf, Old Portcullis and Brother Anselm went from Crownmarket to Kingsroad.","The Widow's Clerk went from Kingsroad to High Seat.","Dame Ysolde attacked The Widow's Clerk in Crownmarket. Dame Ysolde rolled 4 (needing 1), and The Widow's Clerk rolled 3 (needing 4) and 2 (needing 1). The Widow's Clerk lost the last 1, and fell. Dame Ysolde lost 1 (4 \u2192 3).",["Hob of the Mill did not fight: The Widow's Clerk had already fallen.","","Hob of the Mill did not fight: The Widow's Clerk had already fallen."],["March Riders did not fight: The Widow's Clerk had already fallen.","","March Riders did not fight: The Widow's Clerk had already fallen."],["Mad Meg did not fight: Osric Twice-Crowned never came within reach.","","Mad Meg did not fight: Osric Twice-Crowned never came within reach."],["","Red Ulf did not fight: Aldric the Patient never came within reach.","Red Ulf did not fight: Aldric the Patient never came within reach."],["","Old Portcullis did not fight: Aldric the Patient never came within reach.","Old Portcullis did not fight: Aldric the Patient never came within reach."],["","Brother Anselm did not fight: Aldric the Patient never came within reach.","Brother Anselm did not fight: Aldric the Patient never came within reach."]],"changed":[[1,"Gallows Way",3,{}],[2,"Gallows Way",2,{}],[4,"Gallows Way",3,{}],[5,"Gallows Way",2,{}],[7,"High Seat",0,{}],[8,"Kingsroad",2,{}],[10,"Kingsroad",2,{}],[11,"Kingsroad",3,{"mend":2}]]}
  {"turn":4,"order":["Aldric the Patient",{},[],false]}
  {"turn":4,"order":["Dame Ysolde",{"path":["Far Hold"],"attack":"Osric Twice-Crowned"},[1,4],false]}
  {"turn":4,"order":["Hob of the Mill",{"path":["Far Hold"],"attack":"Osric Twice-Crowned"},[5,1],false]}
  {"turn":4,"order":["March Riders",{"path":["Far Hold"],"attack":"Osric Twice-Crowned"},[1,6],false]}
  {"turn":4,"order":["Mad Meg",{"path":["Far Hold"],"attack":"Osric Twice-Crowned"},[3,6,5],false]}
  {"turn":4,"order":["Osric Twice-Crowned",{},[],false]}
  {"turn":4,"order":["Red Ulf",{"path":["High Seat"],"attack":"Aldric the Patient"},[5,2,6],false]}
  {"turn":4,"order":["Old Portcullis",{"path":["High Seat"],"attack":"Aldric the Patient"},[4,5],false]}
  {"turn":4,"order":["Brother Anselm",{"path":["High Seat"],"attack":"Aldric the Patient"},[4,5],false]}
  {"turn":4,"log":["Dame Ysolde, Hob of the Mill, March Riders and Mad Meg went from Gallows Way to Far Hold.","Red Ulf, Old Portcullis and Brother Anselm went from Kingsroad to High Seat.","Red Ulf attacked Aldric the Patient in High Seat. Red Ulf rolled 5 (needing 4) and 2 (needing 1), and Aldric the Patient rolled 6 (needing 1). Aldric the Patient lost 2 (4 \u2192 2). Red Ulf lost 1 (2 \u2192 1).","Old Portcullis attacked Aldric the Patient in High Seat. Old Portcullis rolled 4 (needing 5), and Aldric the Patient rolled 5 (needing 6). Aldric the Patient lost nothing. Old Portcullis lost nothing.","Brother Anselm attacked Aldric the Patient in High Seat. Brother Anselm rolled 4 (needing 5), and Aldric the Patient rolled 5 (needing 2). Aldric the Patient lost nothing. Brother Anselm lost 1 (3 \u2192 2).","Dame Ysolde attacked Osric Twice-Crowned in Far Hold. Dame Ysolde rolled 1 (needing 4), and Osric Twice-Crowned rolled 4 (needing 4). Osric Twice-Crowned lost nothing. Dame Ysolde lost 1 (3 \u2192 2).","Hob of the Mill attacked Osric Twice-Crowned in Far Hold. Hob of the Mill rolled 5 (needing 5), and Osric Twice-Crowned rolled 1 (needing 4). Osric Twice-Crowned lost 1 (4 \u2192 3). Hob of the Mill lost nothing.","March Riders attacked Osric Twice-Crowned in Far Hold. March Riders rolled 1 (needing 4), and Osric Twice-Crowned rolled 6 (needing 2). Osric Twice-Crowned lost nothing. March Riders lost 1 (3 \u2192 2).","Mad Meg attacked Osric Twice-Crowned in Far Hold. Mad Meg rolled 3 (needing 4) and 6 (needing 1), and Osric Twice-Crowned rolled 5 (needing 1). Osric Twice-Crowned lost 1 (3 \u2192 2). Mad Meg lost 1 (2 \u2192 1)."],"changed":[[0,"High Seat",2,{"elixir":1}],[1,"Far Hold",2,{}],[2,"Far Hold",2,{}],[4,"Far Hold",2,{}],[5,"Far Hold",1,{}],[6,"Far Hold",2,{}],[8,"High Seat",1,{}],[10,"High Seat",2,{}],[11,"High Seat",2,{"mend":2}]]}
  {"turn":5,"order":["Osric Twice-Crowned",{},[],false]}
  {"turn":5,"order":["Red Ulf",{"attack":"Aldric the Patient"},[],false]}
  {"turn":5,"order":["Old Portcullis",{"attack":"Aldric the Patient"},[],false]}
  {"turn":5,"order":["Brother Anselm",{"attack":"Aldric the Patient"},[],false]}
