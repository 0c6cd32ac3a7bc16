"""What every kind of battle is made of."""
