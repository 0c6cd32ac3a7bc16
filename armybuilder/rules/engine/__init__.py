"""Works out an army: its costs, stats, problems and menus."""
