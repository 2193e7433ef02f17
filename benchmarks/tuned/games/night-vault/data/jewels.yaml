source: original
rows:
  Ruby: {at: office}
  Opal: {at: gallery}
  Diamond: {at: vault}
