"""What every fight is made of: fighters, their state, and the steps of a game's dice."""
