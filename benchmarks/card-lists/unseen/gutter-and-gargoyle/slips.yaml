- kind: stat
  file: rules.html
  old: '<td>1</td><td>7</td>'
  new: '<td>1</td><td>6</td>'
- kind: stat
  file: cards.json
  old: '"copies": 2, "cost": 5'
  new: '"copies": 2, "cost": 4'
- kind: count
  file: rules.html
  old: '11 omens'
  new: '12 omens'
- kind: total
  file: cards.json
  old: '"copies": 5'
  new: '"copies": 7'
- kind: spelling
  file: rules.html
  old: '<td>Spire Wyvern</td>'
  new: '<td>Spire Wyvren</td>'
- kind: renamed
  file: cards.json
  old: 'Headless Saint'
  new: 'Faceless Abbess'
