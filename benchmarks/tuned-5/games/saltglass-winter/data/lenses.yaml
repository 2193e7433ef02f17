source: original
rows:
  Amber Lens: {at: wreck}
  Green Lens: {at: saltpans}
  Clear Lens: {at: chapel}
