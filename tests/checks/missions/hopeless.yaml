source: original  #! never-won: won no game of this mission
win_rate: 0%
