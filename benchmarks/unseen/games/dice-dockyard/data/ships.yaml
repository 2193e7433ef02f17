source: original
rows:
  Dinghy: {parts: {timber: 2}, skill: 1, fame: 2, copies: 3, at: plans}
  Ketch: {parts: {timber: 2, rope: 1}, skill: 2, fame: 4, copies: 3, at: plans}
  Sloop: {parts: {timber: 2, rope: 1, sail: 1}, skill: 3, fame: 6, copies: 3, at: plans}
  Brig: {parts: {timber: 3, rope: 2, sail: 1}, skill: 4, fame: 9, copies: 2, at: plans}
  Clipper: {parts: {timber: 4, rope: 2, sail: 2}, skill: 6, fame: 13, copies: 1, at: plans}
