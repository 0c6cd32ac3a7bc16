"""What every page is made of: widgets, the theme and background work. It knows no page."""
