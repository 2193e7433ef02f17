source: original
ring: [fair, copse, claypit, north lot, reedbed, south lot]
zones:
  fair: {market: yes}
  copse: {crop: timber}
  claypit: {crop: clay}
  reedbed: {crop: thatch}
  north lot: {site: yes}
  south lot: {site: yes}
