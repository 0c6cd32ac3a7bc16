"""A game system and its catalogues, as a `Game` whose parts are read when first asked for."""
