"""Type, shapes and pages. Lengths are points, measured right and down from the top left."""
