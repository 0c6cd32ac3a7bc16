"""What a game and an army are: plain data, which knows no evaluator."""
