"""Finds a ruleset's mistakes: lint, and the scenarios that test it."""
