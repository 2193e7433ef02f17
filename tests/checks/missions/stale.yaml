source: original
win_rate: 20%  #! stale-win-rate: far from 20%
