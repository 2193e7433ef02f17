source: published
note: The mana that one token costs, for the `official` variant.
rows:
  Lily: {mana_per_token: 1}
  Oakie: {mana_per_token: 1}
  Bob: {mana_per_token: 2}
  Milton: {mana_per_token: 3}
