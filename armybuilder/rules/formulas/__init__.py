"""Reads a formula's text into the model's measures."""
