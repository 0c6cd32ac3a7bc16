"""Dice that a game declares in YAML."""
