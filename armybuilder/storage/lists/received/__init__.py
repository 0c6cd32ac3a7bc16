"""Lists as other apps write them, in the tournament layout or an official app's, matched by name."""
