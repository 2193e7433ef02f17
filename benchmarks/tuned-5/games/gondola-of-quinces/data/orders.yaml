source: original
rows:
  Jelly for the Sick: {good: quince, amount: 2, town: Hospice, fee: 7, copies: 2, at: post}
  Keeper's Pudding: {good: quince, amount: 1, town: Lighthouse, fee: 6, at: post}
  Brine Barrels: {good: salt, amount: 2, town: Boatyard, fee: 6, copies: 2, at: post}
  Starching Day: {good: salt, amount: 1, town: Lacemarket, fee: 4, at: post}
  Harvest Veils: {good: lace, amount: 1, town: Orchard, fee: 5, copies: 2, at: post}
  Fine Sieves: {good: lace, amount: 2, town: Saltings, fee: 9, at: post}
  New Lens: {good: glass, amount: 2, town: Lighthouse, fee: 10, at: post}
  Physic Bottles: {good: glass, amount: 3, town: Hospice, fee: 16, copies: 2, at: post}
