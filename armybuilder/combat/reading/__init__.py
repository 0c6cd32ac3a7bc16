"""Reads a unit of a community's game as a Fighter, as the game's companion says to."""
