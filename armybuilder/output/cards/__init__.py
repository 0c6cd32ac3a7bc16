"""Index cards: what each says, how its two faces look, and where they go on paper."""
