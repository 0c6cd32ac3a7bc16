"""YAML games and list files: read, check, cache, write and migrate."""
