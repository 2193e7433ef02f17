source: original
rows:
  Forest: {room: 2, timber: 3, at: village}
  Copse: {room: 1, timber: 2, crop: 1, at: village}
  Field: {room: 2, crop: 3, at: village}
  Pond: {room: 1, crop: 2, pay: 1, at: village}
  Fair: {room: 2, pay: 3, at: village}
  Sawpit: {room: 1, timber: 1, pay: 2, at: village}
