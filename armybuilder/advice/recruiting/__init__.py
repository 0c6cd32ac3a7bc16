"""Completes an army that is made of forces, whose rules are too many to try every move against."""
