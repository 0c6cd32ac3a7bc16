"""The Battles page."""
