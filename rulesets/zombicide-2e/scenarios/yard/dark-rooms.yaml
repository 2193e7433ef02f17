source: original
board:
  zones:
    den: [room, dark]
    back: [room, dark]
    shed: [room, dark]
crates: [porch, shed]
