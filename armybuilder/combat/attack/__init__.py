"""One round of attacks on models with wounds.

`planning` turns a script's formulas into a `plan` of plain numbers for two particular sides. `chances` works
that plan out exactly, and `throwing` plays it die by die.
"""
