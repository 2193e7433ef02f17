"""Turns the checked model into IR, in the plainest way. What a rule means is decided here."""
