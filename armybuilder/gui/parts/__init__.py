"""What several pages are made of and, unlike the kit, knows about games and lists."""
