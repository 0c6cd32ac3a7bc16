"""Giving orders on a grid."""
