"""A game at the terminal: the dialogue with its players, what they are shown, and what they type."""
