"""A battle as it is posted: its log, its table and its map."""
