"""Totals that a text states together with their parts: in a list, a sentence or a table."""
