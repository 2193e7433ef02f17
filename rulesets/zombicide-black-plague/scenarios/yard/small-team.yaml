source: original
team: [Nelly, Silas]
