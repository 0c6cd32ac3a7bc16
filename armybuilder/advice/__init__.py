"""Advice on lists and catalogs: fixes for problems, completing a list, and fair prices."""
