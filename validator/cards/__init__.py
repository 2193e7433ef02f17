"""Lists of cards that no ruleset reads yet."""
