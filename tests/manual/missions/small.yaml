source: original
board:
  zones: {street 1: {}, street 2: {}, yard: {}}
  edges: [street 1 - street 2, street 2 - yard]
start: street 1
exit: yard
heroes:
  Ada: {at: yard}
Treasure:
  Chest: {at: yard}
