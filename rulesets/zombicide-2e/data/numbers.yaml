source: published
points_name: AP
backpack_size: 3
paid_by:
  Search: [Free Search]
  Sprint: [Free Move]
  Charge: [Charge]
  Shove: [Shove]
