"""Writing secret orders on a map of zones."""
