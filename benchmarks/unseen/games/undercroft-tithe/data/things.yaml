source: original
rows:
  Chalice: {at: vault}
  Censer: {at: bones}
  Iron Key: {at: well, opens: yes}
