source: original
rows:
  Cirrus Wins the Mail: {firm: Cirrus, swing: 2, copies: 3, at: wire}
  Cirrus Springs a Leak: {firm: Cirrus, swing: -2, copies: 3, at: wire}
  Petrel Sets a Record: {firm: Petrel, swing: 3, copies: 3, at: wire}
  Petrel Crews Strike: {firm: Petrel, swing: -3, copies: 3, at: wire}
  Zenith Crosses the Pole: {firm: Zenith, swing: 4, copies: 3, at: wire}
  Zenith Hits a Steeple: {firm: Zenith, swing: -4, copies: 3, at: wire}
