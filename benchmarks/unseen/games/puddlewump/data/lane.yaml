source: original
track: [nest, gate, daisies, washing line, wallow, bench, postbox, hilltop, stile, bakery, ditch, toadstools,
        haystack, windmill, orchard, pigsty, well, mossy bank, beehive, bridge, cart rut, willow, wet plank, rushes, pond]
zones:
  daisies: [has_button]
  washing line: {hop: 5}
  wallow: [muddy]
  bench: [has_button]
  postbox: [surprise]
  hilltop: {hop: -6}
  bakery: [has_button]
  ditch: [muddy]
  toadstools: [surprise]
  windmill: {hop: 3}
  orchard: [has_button]
  pigsty: [muddy]
  mossy bank: {hop: -5}
  beehive: [surprise]
  cart rut: [muddy]
  wet plank: {hop: -3}
