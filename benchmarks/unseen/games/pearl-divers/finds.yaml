source: original
rows:
  Shell: {worth: 1}
  Coral: {worth: 2}
  White Pearl: {worth: 4}
  Black Pearl: {worth: 7}
  Shark: {dangerous: yes}
