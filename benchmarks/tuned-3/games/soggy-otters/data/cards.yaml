source: original
rows:
  Brook Minnow: {river: brook, size: 1, copies: 2, at: deck}
  Brook Perch: {river: brook, size: 2, copies: 2, at: deck}
  Brook Trout: {river: brook, size: 3, copies: 2, at: deck}
  Brook Pike: {river: brook, size: 4, copies: 2, at: deck}
  Brook Splash: {river: brook, soaks: 2, copies: 2, at: deck}
  Brook Eddy: {river: brook, turns_tide: yes, copies: 2, at: deck}
  Weir Minnow: {river: weir, size: 1, copies: 2, at: deck}
  Weir Perch: {river: weir, size: 2, copies: 2, at: deck}
  Weir Trout: {river: weir, size: 3, copies: 2, at: deck}
  Weir Pike: {river: weir, size: 4, copies: 2, at: deck}
  Weir Splash: {river: weir, soaks: 2, copies: 2, at: deck}
  Weir Eddy: {river: weir, turns_tide: yes, copies: 2, at: deck}
  Lake Minnow: {river: lake, size: 1, copies: 2, at: deck}
  Lake Perch: {river: lake, size: 2, copies: 2, at: deck}
  Lake Trout: {river: lake, size: 3, copies: 2, at: deck}
  Lake Pike: {river: lake, size: 4, copies: 2, at: deck}
  Lake Splash: {river: lake, soaks: 2, copies: 2, at: deck}
  Lake Eddy: {river: lake, turns_tide: yes, copies: 2, at: deck}
  Otter: {copies: 3, at: deck}
