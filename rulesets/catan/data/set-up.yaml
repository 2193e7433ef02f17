source: unconfirmed
note: >
  The rulebook's text gives the totals, the numbers on the tokens and the five 2:1 harbours. The mix of terrain, the
  even split of the bank, the order of the tokens' letters and the sites of the harbours are as commonly reported.
full_bank: {brick: 19, lumber: 19, wool: 19, grain: 19, ore: 19}
terrain_hexes: {hills: 3, forest: 4, pasture: 4, fields: 4, mountains: 3, desert: 1}

# From A to R, and the order in which they are laid: anticlockwise from a corner, towards the centre.
number_tokens: [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11]
spiral: [a1, a2, a3, a4, a5, b5, c5, d4, e3, d2, c1, b1, b2, b3, b4, c4, d3, c2, c3]

harbour_pieces:
  {generic harbour: 4, brick harbour: 1, lumber harbour: 1, wool harbour: 1, grain harbour: 1, ore harbour: 1}
harbour_sites:
  [a1 NW side, b1 NE side, d2 NE side, e3 E side, d4 SE side, b5 SE side, a5 SW side, a4 W side, a2 W side]
