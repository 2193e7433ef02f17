source: original
lairs: [cellar, well, crypt, tomb, shrine]
