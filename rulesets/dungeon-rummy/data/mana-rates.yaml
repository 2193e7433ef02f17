source: unconfirmed
note: >
  The mana that one token costs, for the `official` variant. It comes from a later revision of the
  online edition's help, and an earlier one gives a token for each mana.
rows:
  Lily: {mana_per_token: 1}
  Oakie: {mana_per_token: 1}
  Bob: {mana_per_token: 2}
  Milton: {mana_per_token: 3}
