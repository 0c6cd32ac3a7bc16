"""A battle at the table: the turn, the selected unit's orders, and their odds."""
