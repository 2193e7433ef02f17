"""Reads YAML: tables, boards and missions, with the position of every value."""
