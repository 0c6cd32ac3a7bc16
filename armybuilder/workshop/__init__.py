"""A designer's tools: starting, checking, editing and sharing a game."""
