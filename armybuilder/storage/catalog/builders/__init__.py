"""Turn a catalog's short spellings into the model's entries, effects, limits and dice."""
