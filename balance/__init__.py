"""Questions of balance, which take both the bots and lint: many games, tuning values, and training a strategy."""
