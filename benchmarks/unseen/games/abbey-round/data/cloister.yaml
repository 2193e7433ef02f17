source: original
ring: [chapel, field, hives, brewhouse, gate, refectory]
