"""Checked model in, running game out. `game.Game` is the way in."""
