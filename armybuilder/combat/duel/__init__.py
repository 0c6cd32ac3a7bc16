"""One unit against another: exact odds, an estimate, or a refereed fight."""
