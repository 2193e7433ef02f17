# A second copy of an enchantment, which the deck lacks.
source: original
Equipment:
  Healing: {copies: 1}
