"""The main window, and what it takes to start it."""
