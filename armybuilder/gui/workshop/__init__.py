"""The designer's page: tables and forms over a game's own files."""
