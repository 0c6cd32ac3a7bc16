"""Saved rosters."""
