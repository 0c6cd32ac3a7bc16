"""Battle files, and the maps that they are fought on."""
