"""Companions: what is known of a community's game beyond its data, written in YAML."""
