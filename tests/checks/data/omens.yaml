source: original
rows:  #! table-gap: no entry for 5
  sun: {face: 1}
  moon: {face: 2}
  star: {face: 3}
  rain: {face: 4}
  wind: {face: 6}
