source: published
note: Pits are listed in the order of sowing.
rows:
  South: {pits: [s1, s2, s3, s4, s5, s6], store: south store}
  North: {pits: [n1, n2, n3, n4, n5, n6], store: north store}
