# Print with `--size square`.
decks:
  Tile:
    footer: ""
  # Followers stand on the tiles, so use pawns or cubes.
  Follower:
    copies: 0
