"""Three ways to roll the same dice: every result, one draw a fight, and one logged draw."""
