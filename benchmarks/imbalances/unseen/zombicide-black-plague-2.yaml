game: zombicide-black-plague
source: original
objectives:
  Bell: {at: well}
hiding_places: [well, lane]
