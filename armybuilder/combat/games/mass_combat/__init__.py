"""Mass Combat, by streamofthesky: what a unit may do, how that resolves, and a policy that chooses."""
