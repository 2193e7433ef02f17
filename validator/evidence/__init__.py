"""What the checks share: the game under examination, its set-ups and played games, and ways to read them."""
