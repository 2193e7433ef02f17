source: original
rows:
  Pebble: {price: 1, damage: 1, copies: 5}
  Boulder: {price: 3, damage: 4, copies: 4}
  Landslide: {price: 6, damage: 8, copies: 2}
  Chisel: {price: 2, damage: 2, piercing: yes, copies: 3}
  Wall: {price: 1, guard: 3, copies: 3}
  Mortar: {price: 2, heal: 3, copies: 3}
