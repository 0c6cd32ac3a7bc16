"""Reads and writes list files."""
