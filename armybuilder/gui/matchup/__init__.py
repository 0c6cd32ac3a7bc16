"""The Odds page: one duel, its referee, and army against army. Also the odds shown while building."""
