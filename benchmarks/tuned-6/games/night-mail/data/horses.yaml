source: original
rows:
  Bay Mare: {coat: bay, copies: 12, at: stable}
  Grey Cob: {coat: grey, copies: 12, at: stable}
  Black Colt: {coat: black, copies: 12, at: stable}
