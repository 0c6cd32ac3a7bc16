"""BattleScribe's data and rosters, read into the same `Game` and `Army` that YAML gives.

`systems` finds games and is light; `game` and `rosters` load lxml, so import them where they are used.
"""
