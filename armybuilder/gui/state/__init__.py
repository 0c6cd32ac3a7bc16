"""What the pages share: the open lists, and the games."""
