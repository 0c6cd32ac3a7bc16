"""The one list widget of the window."""
