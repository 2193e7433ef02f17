source: original
track: 28
zones:
  space 4: [boggy]
  space 6: {slide: 2}
  space 9: [spring]
  space 11: [boggy]
  space 14: {slide: 3}
  space 16: [boggy]
  space 19: [spring]
  space 22: [boggy]
  space 23: {slide: 2}
  space 26: [boggy]
