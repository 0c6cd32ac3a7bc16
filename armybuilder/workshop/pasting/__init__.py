"""Reads rows that were copied out of a spreadsheet, as a plan to look over before anything is written."""
