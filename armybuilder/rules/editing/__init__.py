"""Changes an army: binding a typed one to its game, its defaults, and every edit."""
