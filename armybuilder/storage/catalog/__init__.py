"""Reads a game: its files are joined, checked against `specs`, and made into a game by `builders`."""
