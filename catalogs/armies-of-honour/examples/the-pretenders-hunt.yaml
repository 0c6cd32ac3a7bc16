format: 1
game: armies-of-honour
name: The Pretender's Hunt
notes: Find the enemy King early, and send everything at him.
units:
  - unit: king
    name: Osric Twice-Crowned
    flavor: Both times by himself.
  - unit: assassin
    name: The Widow's Clerk
  - unit: berserker
    name: Red Ulf
    flavor: He asked which one was the King, and did not wait for the answer.
    options: [greataxe]
  - unit: outrider
    name: Wren
  - unit: gatekeeper
    name: Old Portcullis
  - unit: friar
    name: Brother Anselm
