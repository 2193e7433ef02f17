source: original
rows:
  Netmaker: {copies: 2, at: quay}
  Eeler: {at: marsh}
  Hermit: {at: dunes}
  Miller: {at: mill}
  Cobbler: {at: lane}
