"""Conditions, constraints and modifiers, as the engine's measures, limits and effects."""
