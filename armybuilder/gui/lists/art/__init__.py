"""A unit's picture, and the editor that frames it."""
