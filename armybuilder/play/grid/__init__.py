"""Mass Combat's battles, on a grid of squares."""
