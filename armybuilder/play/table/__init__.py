"""Battles at the table, with no map, for every other game that has dice."""
