"""Counts in words, for the outputs and the command line."""


def quantity(count: int, noun: str) -> str:
    """Such as "1 page" or "3 pages"."""
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def times(count: int, name: str) -> str:
    """Such as "Archer" or "3 × Archer"."""
    return name if count == 1 else f"{count} × {name}"
