source: original
rows:
  Poacher: {side: poachers, at: roles}
  Bailiff: {side: crew, at: roles}
  Dredger: {side: crew, copies: 4, at: spare_roles}
