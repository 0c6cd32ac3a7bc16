"""The catalog format, key by key."""
