"""Army against army: the matrix of duels, and the estimate without a map."""
