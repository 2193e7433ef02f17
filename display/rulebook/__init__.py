"""A player's reference, written from a ruleset."""
