source: original
rows:
  Orchard: {room: 2, yields: {apple: 3}, at: village}
  Windfalls: {room: 3, yields: {apple: 2}, at: village}
  Copse: {room: 2, yields: {timber: 2}, at: village}
  Inn: {room: 1, wage: 3, at: village}
  Hedgerow: {room: 2, yields: {apple: 1, timber: 1}, at: village}
