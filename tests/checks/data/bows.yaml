source: original
rows:
  Short: {range: 1-2}
  Sling: {range: 46054}  #! mangled-cell: serial number of a date
  Siege: {range: 12}
