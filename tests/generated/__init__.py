"""Rulesets that nobody wrote by hand, and the oracles that the interpreter is held to on them."""
