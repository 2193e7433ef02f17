source: original
rows:
  Hauler: {abilities: [Sledge]}
  Beachcomber: {abilities: [Creel]}
  Trapper: {abilities: [Furs]}
  Carter: {abilities: [Sledge]}
