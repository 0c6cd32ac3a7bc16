"""The live card, and the dialogs that print and export cards and rosters."""
