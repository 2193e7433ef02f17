game: night-fox
source: original
police_tickets: {cab: 6, tram: 3, ferry: 1}
fox_tickets: {cab: 6, tram: 3, ferry: 3}
