"""Finds all that is wrong or doubtful in a game."""
