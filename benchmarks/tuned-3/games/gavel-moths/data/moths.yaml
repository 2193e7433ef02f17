source: original
rows:
  Lime Hawk: {family: hawk, prestige: 2, reserve: 1, copies: 2, at: catalogue}
  Elephant Hawk: {family: hawk, prestige: 4, reserve: 2, copies: 1, at: catalogue}
  Deaths Head: {family: hawk, prestige: 7, reserve: 4, copies: 1, at: catalogue}
  Cinnabar: {family: tiger, prestige: 2, reserve: 1, copies: 2, at: catalogue}
  Garden Tiger: {family: tiger, prestige: 3, reserve: 2, copies: 1, at: catalogue}
  Scarlet Tiger: {family: tiger, prestige: 6, reserve: 3, copies: 1, at: catalogue}
  Emperor: {family: silk, prestige: 3, reserve: 1, copies: 2, at: catalogue}
  Luna: {family: silk, prestige: 5, reserve: 3, copies: 1, at: catalogue}
  Atlas: {family: silk, prestige: 8, reserve: 5, copies: 1, at: catalogue}
