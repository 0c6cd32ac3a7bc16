"""YAML as people type it, read with its positions and written back by splicing. Both formats use it."""
