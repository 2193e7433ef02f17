source: original
rows:
  Innkeeper: {wants: [salt, pepper], reward: 7, renown: 1, at: contracts}
  Baker: {wants: [salt, ginger], reward: 7, renown: 1, at: contracts}
  Monk: {wants: [tea, ginger], reward: 9, renown: 2, at: contracts}
  Tailor: {wants: [silk, tea], reward: 11, renown: 2, at: contracts}
  Captain: {wants: [salt, pepper, tea], reward: 12, renown: 2, at: contracts}
  Doctor: {wants: [ginger, saffron], reward: 12, renown: 2, at: contracts}
  Vizier: {wants: [silk, saffron], reward: 14, renown: 3, at: contracts}
  Sultan: {wants: [pepper, silk, saffron], reward: 17, renown: 4, at: contracts}
