"""Armies of Honour's battles, in which both armies' secret orders happen together on a map of zones."""
